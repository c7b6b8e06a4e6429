// The collide scene's `walk`, steered and edited as a reader does.

import { expect } from "@playwright/test";
import { button, drag, handle, onStage, open, sentence, spot, test } from "./figure";
import { ask } from "./host";

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });

const values = async (page) => (await ask(page, "getResult")).values;
const polled = (page, name) => expect.poll(async () => (await values(page))[name], { timeout: 15_000 });

test("the keys take one character up the stairs, and a link replays it", async ({ page }) => {
  await open(page, "collide", "walk");
  await page.getByRole("application").focus();
  await page.keyboard.down("ArrowLeft");
  await polled(page, "positionX").toBeCloseTo(-207, 1);
  await page.keyboard.up("ArrowLeft");
  await ask(page, "pause");
  const [{ time }, seen] = [await ask(page, "getState"), await values(page)];
  expect(seen).toMatchObject({ steered: 1, grounded: 1 });
  expect(seen.positionY - seen.naivePositionY).toBeCloseTo(42, 1);
  const link = await ask(page, "export", "link");
  await ask(page, "load", "collide", "ships");
  await ask(page, "setState", link);
  await ask(page, "pause");
  await ask(page, "seek", time);
  expect(await values(page)).toEqual(seen);
});

test("a part is dragged by any point of it, typed, and put back by undo", async ({ page }) => {
  await open(page, "collide", "walk");
  const { level } = await ask(page, "getParams");
  const [x, y] = await spot(handle(page, "Level centre"));
  await drag(page, [x - 40, y], 0, -60);
  expect((await ask(page, "getParams")).level[0].center[1]).toBeGreaterThan(100);
  await page.getByLabel("Level’s centre y").fill("30");
  await page.keyboard.press("Enter");
  await ask(page, "seek", 1);
  await expect(sentence(page)).toContainText("the character is stopped by a face that rises 40");
  for (const _ of [1, 2]) await button(page, "Undo").click();
  expect((await ask(page, "getParams")).level).toEqual(level);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a tap in the open jumps, and leads the characters there", async ({ page }) => {
    await open(page, "collide", "walk");
    await ask(page, "play");
    await page.touchscreen.tap(...(await onStage(page, 0.15, 0.3)));
    await polled(page, "positionX").toBeCloseTo(-207, 1);
    // The naive one now pushes at a stair, wherever the first jump came down. Only a jump takes it up.
    await page.touchscreen.tap(...(await onStage(page, 0.15, 0.3)));
    await polled(page, "naivePositionY").toBeGreaterThan(10);
  });
});
