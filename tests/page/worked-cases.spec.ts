// A case is typed into each scene, at three scales. The page, its copied code and a closed form must agree.

import { expect } from "@playwright/test";
import { copiedResult, shown } from "./copied";
import { button, frames, handle, open, sentence, spot, test } from "./figure";
import { ask } from "./host";

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });

/** Types each value key by key. An array fills a point's x and y. */
async function type(page, values) {
  for (const summary of await page.locator(".panel details:not([open]) summary").elementHandles()) {
    await summary.click();
  }
  const fields = Object.entries(values).flatMap(([label, value]) =>
    Array.isArray(value) ? value.map((part, axis) => [`${label} ${"xy"[axis]}`, part]) : [[label, value]],
  );
  for (const [name, value] of fields) {
    await page.getByRole("spinbutton", { name, exact: true }).selectText();
    await page.keyboard.type(`${Number(value.toPrecision(12))}\n`);
  }
  await frames(page);
  await expect(page.locator(".problem:not(:empty)")).toHaveCount(0);
}

/** Each number is within `error` of the expected one, in units of its own entry in `sizes`. */
function expectClose(found, expected, sizes, error) {
  const wrong = expected.filter((value, at) => !(Math.abs(found[at] - value) <= error * sizes[at]));
  expect(wrong, `${found} should be ${expected}`).toEqual([]);
}

/** The two handles are on the stage, and far enough apart to work with. */
async function expectFramed(page, ...ids) {
  const stage = await page.locator(".stage canvas").boundingBox();
  const spread = async () => {
    const [a, b] = [await spot(handle(page, ids[0])), await spot(handle(page, ids[1]))];
    const isInside = ([x, y]) =>
      x > stage.x && x < stage.x + stage.width && y > stage.y && y < stage.y + stage.height;
    return isInside(a) && isInside(b) ? Math.hypot(a[0] - b[0], a[1] - b[1]) : 0;
  };
  await expect.poll(spread).toBeGreaterThan(100);
}

for (const unit of [2e-4, 1, 2e4]) {
  const scaled = (...lengths) => lengths.map((length) => length * unit);
  const tag = unit < 1 ? [] : "@release";

  test(`a mortar's two arcs, in units of ${unit}`, { tag }, async ({ page }) => {
    await open(page, "aim", "artillery");
    const [x, y, v, g] = [50, 4, 42, 9.81];
    await type(page, {
      Shooter: scaled(3, 1),
      Target: scaled(3 + x, 1 + y),
      "Target’s velocity": [0, 0],
      "Shot speed": v * unit,
      "Gravity, along y": -g * unit,
    });
    await expect(sentence(page)).toContainText("beyond the horizon");
    await page.getByRole("button", { name: /^Extend the horizon/ }).click();
    await expect(sentence(page)).toContainText("2 possible hits");
    await expectFramed(page, "shooter", "position");
    const { hits } = await copiedResult(page);
    for (const [index, arc] of ["Low arc", "High arc"].entries()) {
      const root = Math.sqrt(v ** 4 - g * (g * x * x + 2 * y * v * v));
      const angle = Math.atan((v * v + (index ? root : -root)) / (g * x));
      const exact = [x / (v * Math.cos(angle)), ...scaled(3 + x, 1 + y), (angle * 180) / Math.PI];
      const sizes = [1, ...scaled(x, x), 100];
      expectClose(await shown(page, arc), exact, sizes, 1e-4);
      expectClose([hits[index].time, hits[index].x, hits[index].y, hits[index].angle], exact, sizes, 1e-6);
    }
  });

  test(`a missile's stern chase, in units of ${unit}`, { tag }, async ({ page }) => {
    await open(page, "missile", "single");
    await type(page, {
      Launcher: scaled(-5, 2),
      Heading: 0,
      "Launch speed": 5 * unit,
      Target: scaled(45, 2),
      "Target’s velocity": scaled(7, 0),
      "Target’s radius": 0.5 * unit,
      "Cruise speed": 25 * unit,
      "Afterburner adds": 0,
      Acceleration: 40 * unit,
    });
    await expectFramed(page, "launcher", "position");
    // Half a second of speeding up leaves it 5 behind a missile that starts at cruise speed.
    const time = (50 - 0.5 + 5) / (25 - 7);
    const [exact, sizes] = [
      [time, ...scaled(44.5 + 7 * time, 2)],
      [time, ...scaled(50, 50)],
    ];
    const copied = await copiedResult(page);
    expectClose(await shown(page, "Intercept"), exact, sizes, 1e-4);
    expectClose([copied.time, copied.position.x, copied.position.y], exact, sizes, 1e-6);
  });

  test(`a ball's glancing contact, in units of ${unit}`, { tag }, async ({ page }) => {
    await open(page, "collide", "sphere-sphere");
    await type(page, {
      "A’s position": scaled(-20, 8),
      "A’s velocity": scaled(9, 0),
      "A’s radius": 2 * unit,
      "B’s position": scaled(5.26, 11),
      "B’s velocity": [0, 0],
      "B’s radius": 3 * unit,
    });
    await expectFramed(page, "A position", "B position");
    // At contact the centres are a 3-4-5 triangle apart.
    const exact = [(25.26 - 4) / 9, ...scaled(1.26 + 1.6, 8 + 1.2), 0.8, 0.6];
    const sizes = [1, ...scaled(25, 25), 10, 10];
    const { time, point, normal } = await copiedResult(page);
    expectClose(await shown(page, "Sweep"), exact, sizes, 1e-4);
    expectClose([time, point.x, point.y, normal.x, normal.y], exact, sizes, 1e-6);
  });

  test(`a ship's straight run, in units of ${unit}`, { tag }, async ({ page }) => {
    await open(page, "pilots", "ring");
    await type(page, {
      Ships: 1,
      "Ship radius": 0.5 * unit,
      "Top speed": 4 * unit,
      Acceleration: 2 * unit,
      Position: scaled(-15, 3),
      Heading: 0,
      "Flies to": scaled(35, 3),
    });
    await ask(page, "seek", 5);
    await frames(page);
    // Two seconds to reach top speed cover 4, and three more cover 12. Ticks make that a little different.
    const [exact, sizes] = [scaled(1, 3, 4), scaled(50, 50, 50)];
    const [ship] = (await copiedResult(page)).entities;
    const copied = [ship.x, ship.y, Math.hypot(ship.velocity.x, ship.velocity.y)];
    expectClose(await shown(page, "Ship 1"), copied, sizes, 1e-4);
    expectClose(copied, exact, sizes, 1e-3);
    await button(page, "Play").click();
    await page.getByLabel("Speed", { exact: true }).selectOption("4×");
    await expect(sentence(page)).toContainText("1 of 1 arrived, 0 collisions", { timeout: 15000 });
  });
}
