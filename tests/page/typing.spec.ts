// Typing numbers and formulas, reading handles, and sliders under a finger.

import { expect } from "@playwright/test";
import { button, drag, frames, handle, open, reload, sentence, spot, test } from "./figure";
import { ask } from "./host";

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });

const param = async (page, name) => (await ask(page, "getParams"))[name];
const field = (page, name) => page.getByLabel(name, { exact: true });
const problems = (page) => page.locator(".problem:not(:empty)");

for (const [scene, preset, label, name, start, tried, rest] of [
  ["pilots", "ring", "Ships", "ships", "15", 15, "00"],
  ["aim", "sine", "y(t)", "y", "3 sin(t)", "3 sin(t)", " +"],
]) {
  test(`a refused ${name} leaves the last finished one in use, and after a reload`, async ({ page }) => {
    await open(page, scene, preset);
    const before = await param(page, name);
    await field(page, label).selectText();
    await page.keyboard.type(start);
    await expect.poll(() => param(page, name)).toBe(tried);
    await page.keyboard.type(`${rest}\n`);
    await expect(problems(page)).toHaveCount(1);
    await expect(field(page, label)).toHaveValue(start + rest);
    expect(await param(page, name)).toBe(before);
    await reload(page);
    expect(await param(page, name)).toBe(before);
  });
}

test("Escape takes back what is being typed", async ({ page }) => {
  await open(page);
  await field(page, "Shot speed").selectText();
  await page.keyboard.type("77");
  await expect.poll(() => param(page, "speed")).toBe(77);
  await page.keyboard.press("Escape");
  await expect(field(page, "Shot speed")).toHaveValue("120");
  expect(await param(page, "speed")).toBe(120);
});

test("numbers are read as they are typed or pasted, and the slider stretches to them", async ({ page }) => {
  await open(page);
  for (const [text, value] of Object.entries({
    1500: 1500,
    "0,5": 0.5,
    "9.81f": 9.81,
    "1/8": 0.125,
    "3e5": 3e5,
  })) {
    await field(page, "Shot speed").fill(text);
    expect(await param(page, "speed")).toBe(value);
    await frames(page);
    const [min, max, step] = await field(page, "Shot speed slider").evaluate((it) => [
      +it.min,
      +it.max,
      +it.step,
    ]);
    expect(Math.max(min, step)).toBeLessThanOrEqual(value);
    expect(max).toBeGreaterThanOrEqual(value);
  }
  await field(page, "Shot speed").fill("1,500");
  await expect(problems(page)).toContainText("could be 1500 or 1.5");
  await field(page, "Shooter x").fill("Vector2(0.125f, -3f)");
  expect(await param(page, "shooter")).toEqual([0.125, -3]);
});

for (const [scene, preset, label] of [
  ["missile", "single", "Target’s velocity"],
  ["pilots", "ring", "Flies to"],
]) {
  test(`an x and a y that are typed within one frame both count, in ${scene}`, async ({ page }) => {
    await open(page, scene, preset);
    const axes = [field(page, `${label} x`), field(page, `${label} y`)];
    await page.evaluate(
      (inputs) => {
        for (const [axis, input] of inputs.entries()) {
          input.value = ["37", "-12"][axis];
          input.dispatchEvent(new Event("input"));
        }
      },
      await Promise.all(axes.map((axis) => axis.elementHandle())),
    );
    await frames(page);
    await expect(axes[0]).toHaveValue("37");
    await expect(axes[1]).toHaveValue("-12");
  });
}

test("a pasted formula's own parameters get sliders", async ({ page }) => {
  await open(page);
  await field(page, "x(t)").fill(String.raw`\frac{k}{2}\cos\left(0t\right)`);
  await field(page, "y(t)").fill("height");
  await field(page, "k").fill("360");
  await field(page, "height").fill("90");
  // The target stands 300 from the turret at (0, −150), and the shot flies at 120.
  await expect(sentence(page)).toContainText("Hits after 2.50 s");
});

test("a dragged handle shows its numbers, and snaps to the grid", async ({ page }) => {
  await open(page, "aim", "straight");
  const [x, y] = await spot(handle(page, "shooter"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 63, y - 41, { steps: 4 });
  await frames(page);
  const free = await param(page, "shooter");
  await expect(page.locator(".reading")).toHaveText(`(${free.join(", ").replaceAll("-", "−")})`);
  await expect(field(page, "Shooter x")).toHaveValue(String(free[0]));
  await page.mouse.up();
  expect(free.some((axis) => axis % 10)).toBe(true);
  await button(page, "Snap to the grid").click();
  await drag(page, await spot(handle(page, "shooter")), 33, -12);
  expect((await param(page, "shooter")).map((axis) => Math.abs(axis % 10))).toEqual([0, 0]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a swipe along a slider sets it, and one across it only scrolls", async ({ page, context }) => {
    await open(page);
    const [device, slider] = [await context.newCDPSession(page), field(page, "Shot speed slider")];
    const swipe = async (across, dx, dy) => {
      await slider.evaluate((node) => node.scrollIntoView({ block: "end" }));
      await frames(page);
      const [x, y] = await spot(slider, across);
      for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchMove"].entries()) {
        await device.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: [{ x: x + step * dx, y: y + step * dy }],
        });
        await frames(page);
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await frames(page);
      return y - (await spot(slider))[1];
    };
    await swipe(0.15, 30, 1);
    const set = await param(page, "speed");
    expect(set).toBeGreaterThan(300);
    expect(await swipe(0.8, 2, -25)).toBeGreaterThan(20);
    expect(await param(page, "speed")).toBe(set);
  });
});
