import { expect } from "@playwright/test";
import { drag, handle, open, spot, test } from "./figure";

test.use({ viewport: { width: 1280, height: 800 }, contextOptions: { reducedMotion: "reduce" } });

const values = async (page) =>
  (await page.locator("leadshot-figure").evaluate((it) => it.getResult())).values;

test("towers whose ranges are dragged off the lane hold their fire", async ({ page }) => {
  await open(page, "aim", "tower");
  expect((await values(page)).destroyed).toBeGreaterThan(0);
  for (const tower of [1, 2, 3]) {
    const [rim, base] = await Promise.all(
      ["range", "position"].map((part) => spot(handle(page, `tower ${tower} ${part}`))),
    );
    await drag(page, rim, 0.95 * (base[0] - rim[0]), 0.95 * (base[1] - rim[1]));
  }
  expect(await values(page)).toMatchObject({ shots: 0, destroyed: 0 });
});

test("a narrower arc fires fewer shots", async ({ page }) => {
  await open(page, "aim", "tower");
  const before = await values(page);
  for (const tower of [1, 2, 3]) {
    const [edge, middle] = await Promise.all(
      ["arc", "range"].map((part) => spot(handle(page, `tower ${tower} ${part}`))),
    );
    await drag(page, edge, 0.9 * (middle[0] - edge[0]), 0.9 * (middle[1] - edge[1]));
  }
  expect((await values(page)).shots).toBeLessThan(before.shots);
});

test("a higher apex makes a longer throw", async ({ page }) => {
  await open(page, "aim", "lob");
  const before = await values(page);
  await drag(page, await spot(handle(page, "apex")), 0, -50);
  expect((await values(page)).time).toBeGreaterThan(before.time + 0.1);
});

test("the wrong drag matters less from nearer by", async ({ page }) => {
  await open(page, "aim", "rifle");
  const before = await values(page);
  await drag(page, await spot(handle(page, "shooter")), 400, 0);
  expect((await values(page)).noDragMiss).toBeLessThan(before.noDragMiss / 2);
});
