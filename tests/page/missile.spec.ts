import { expect } from "@playwright/test";
import { button, drag, handle, onStage, open, sentence, spot, test } from "./figure";

test.use({ viewport: { width: 1280, height: 800 } });

async function openIdleChase(page) {
  await open(page, "missile", "chase");
  await page.getByLabel("Launch automatically").uncheck();
  await expect(sentence(page)).toHaveText("0 missiles in the air.");
}

test("each click launches a missile, and they hit the pointer", async ({ page }) => {
  await openIdleChase(page);
  const target = await onStage(page, 0.8, 0.3);
  // The first must still fly when a slow machine has counted the second.
  await page.getByLabel("Speed", { exact: true }).selectOption({ index: 0 });
  for (const count of ["1 missile", "2 missiles"]) {
    await page.mouse.click(...target);
    await expect(sentence(page)).toContainText(count);
  }
  await page.getByLabel("Speed", { exact: true }).selectOption("1×");
  await expect(sentence(page)).toContainText("0 missiles in the air. The last to finish hits", {
    timeout: 15000,
  });
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a tap launches at that spot", async ({ page }) => {
    await openIdleChase(page);
    await page.locator(".stage").scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await onStage(page, 0.7, 0.5)));
    await expect(sentence(page)).toContainText("The last to finish hits", { timeout: 15000 });
  });
});

test("a target dragged out of the dead zone is hit by all three", async ({ page }) => {
  await open(page, "missile", "dead-zone");
  await expect(sentence(page)).toContainText("Seeker runs dry");
  const [[x, y], [, level]] = [await spot(handle(page, "position")), await spot(handle(page, "launcher"))];
  await drag(page, [x, y], 300, level - y);
  await expect(sentence(page)).not.toContainText("runs dry");
});

test("the map fills in while paused", async ({ page }) => {
  await open(page, "missile", "reach");
  await button(page, "Pause").click();
  await expect(sentence(page)).toContainText("% of the map", { timeout: 20000 });
});
