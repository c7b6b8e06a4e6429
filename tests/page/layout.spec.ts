import { expect } from "@playwright/test";
import { chooser, frames, open, sentence, test } from "./figure";
import { ask } from "./host";

test.use({ reducedMotion: "reduce" });

const LONG_SENTENCE =
  "No shot can hit within the horizon of 8.00 s: the closest pass is 123.4 units away, after 7.25 s, at (1,234.5, −678.9). With a horizon of 16.0 s the low arc hits after 12.35 s, fired at 41.3°, and the high arc hits after 15.80 s, fired at 67.9°. Raise it now.";

const canvasBox = (page) => page.locator(".stage canvas").boundingBox();
const unfold = (page) =>
  page.locator(".panel details").evaluateAll((all) => all.map((one) => Object.assign(one, { open: true })));

test("from a phone to a monitor, a long name and a long sentence fit, and nothing overlaps", async ({
  page,
}) => {
  await open(page);
  await page.locator(".save").click();
  await page.getByLabel("Name", { exact: true }).fill("W".repeat(80));
  await page.keyboard.press("Enter");
  await ask(page, "setParams", { speed: 140 });
  await expect(chooser(page)).toContainText("Edited", { useInnerText: true });
  const widths = [
    360, 390, 420, 599, 600, 680, 720, 760, 819, 820, 840, 900, 1000, 1140, 1280, 1366, 1920, 2560,
  ];
  for (const [width, height] of widths.flatMap((width) => [
    [width, 560],
    [width, 1100],
  ])) {
    await page.setViewportSize({ width, height });
    await frames(page);
    const where = `${width}×${height}`;
    const fits = await sentence(page).evaluate((node, text) => {
      node.textContent = text;
      return node.scrollHeight <= node.clientHeight;
    }, LONG_SENTENCE);
    expect.soft(fits, where).toBe(true);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width);
    const boxes = await page
      .locator(
        "header :is(img, a, button):visible, .hint, .legend, .stage canvas, .sentence, .plots, .transport, .panel",
      )
      .evaluateAll((all) => all.map((node) => node.getBoundingClientRect().toJSON()));
    const overlap = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;
    expect
      .soft(
        boxes.filter((one) => boxes.some((other) => one !== other && overlap(one, other))),
        where,
      )
      .toEqual([]);
  }
});

for (const viewport of [
  { width: 1280, height: 760 },
  { width: 844, height: 390 },
]) {
  test(`at ${viewport.width}×${viewport.height} a long panel scrolls by itself, beside the stage`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await open(page);
    const before = await canvasBox(page);
    await unfold(page);
    const last = page.locator(".panel :is(input, select):visible").last();
    await expect(last).not.toBeInViewport();
    await page.locator(".note").hover();
    await page.mouse.wheel(0, 10_000);
    await expect(last).toBeInViewport({ ratio: 1 });
    expect(await canvasBox(page)).toEqual(before);
    await expect(page.locator(".transport")).toBeInViewport({ ratio: 0.99 });
  });
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 430, height: 930 },
]) {
  test.describe(`on a phone ${viewport.width} wide`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("the stage starts at the top, and stays in view with its sentence over every control", async ({
      page,
    }) => {
      await open(page);
      expect((await canvasBox(page)).y).toBeLessThanOrEqual(130);
      await unfold(page);
      const controls = await page.locator(":is(.panel, .transport) :is(input, select):visible").all();
      // Backwards too, where a control would be scrolled to under the stage.
      for (const control of [...controls, ...controls.toReversed()]) {
        await control.focus();
        const [stage, words, box] = [
          await canvasBox(page),
          await sentence(page).boundingBox(),
          await control.boundingBox(),
        ];
        expect(stage.y).toBeGreaterThanOrEqual(0);
        expect(words.y).toBeGreaterThanOrEqual(stage.y + stage.height - 1);
        expect(box.y + box.height).toBeGreaterThan(words.y + words.height);
      }
      await controls.at(-1).focus();
      const words = await sentence(page).boundingBox();
      expect(viewport.height - words.y - words.height).toBeGreaterThan(0.4 * viewport.height);
    });
  });
}
