// What the views in three dimensions share. What hides what is tested natively, in src/scene/draw/space/.

import { expect } from "@playwright/test";
import { frames, handle, open, sentence, test } from "./figure";
import { ask } from "./host";

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });

for (const scene of ["aim", "missile", "collide"]) {
  test(`each row of the ${scene} tables in space fits on one line`, async ({ page }) => {
    await open(page, scene, "space");
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 800 });
      await frames(page);
      const { spill, heights } = await page.locator(".tables").evaluate((tables) => ({
        spill: tables.scrollWidth - tables.clientWidth,
        heights: [...tables.querySelectorAll("tr")].map((row) => row.offsetHeight),
      }));
      expect(spill).toBe(0);
      expect(heights.length).toBeGreaterThan(1);
      expect(Math.max(...heights)).toBeLessThan(28);
    }
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`the ${colorScheme} SVG has the shades of the canvas, as plain colours`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, "collide", "space");
    const svg = await ask(page, "export", "svg");
    expect(svg).not.toMatch(/color(-mix)?\(/);
    const fills = [...new Set([...svg.matchAll(/fill="(rgb[^"]+)"/g)].map((it) => it[1]))];
    const painted = await page.locator(".stage canvas").evaluate((canvas, fills) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const colours = new Set(new Uint32Array(data.buffer));
      return fills.filter((fill) => {
        const [pixel] = new Uint32Array(new Uint8Array([...fill.match(/\d+/g), 255]).buffer);
        return colours.has(pixel);
      });
    }, fills);
    // More than the palette has.
    expect(painted.length).toBeGreaterThan(12);
  });
}

test("a handle on a solid works by keyboard", async ({ page }) => {
  await open(page, "collide", "space");
  const before = await sentence(page).textContent();
  await handle(page, "B position").press("Shift+ArrowRight");
  await expect(sentence(page)).not.toHaveText(before);
});
