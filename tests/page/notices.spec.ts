import { expect } from "@playwright/test";
import { button, frames, notice, open, reload, test } from "./figure";
import { ask, figure } from "./host";

test.use({ reducedMotion: "reduce" });

const ways = {
  "its button": (page) => button(page, "Dismiss").click(),
  Escape: (page) => page.getByLabel("x(t)").press("Escape"),
};

for (const [way, dismiss] of Object.entries(ways)) {
  test(`a notice and a figure's own message are dismissed by ${way}`, async ({ page }) => {
    await page.goto("./#state=1.cut");
    await expect(notice(page)).toContainText("Could not open this link");
    await dismiss(page);
    await expect(notice(page)).toBeEmpty();
    await figure(page).evaluate((element) => element.setAttribute("preset", "circel"));
    await expect(page.locator(".failure")).toContainText("is not known");
    await dismiss(page);
    await expect(page.locator(".failure")).toBeEmpty();
    await expect(button(page, "Dismiss")).toBeHidden();
  });
}

test("a bad link is reported once, and not again at a reload", async ({ page }) => {
  await open(page);
  for (const link of ["#state=1.cut", "#scene=aim&preset=circel"]) {
    await page.goto(`./${link}`);
    await expect(notice(page)).toContainText("Could not open this link");
    await reload(page);
    await expect(notice(page)).toBeEmpty();
  }
});

test("news stays longer the more it says, and while the pointer is on it", async ({ page }) => {
  await page.clock.install();
  await open(page);
  const save = async (name) => {
    await button(page, "Save").click();
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.keyboard.press("Enter");
    await expect(notice(page)).toContainText(name);
    await page.clock.fastForward(6500);
  };
  await save("A");
  await expect(notice(page)).toBeEmpty();
  await save("word ".repeat(16).trim());
  await notice(page).hover();
  await page.clock.fastForward(60_000);
  await expect(notice(page)).toContainText("Saved");
  await page.mouse.move(0, 0);
  await expect(notice(page)).toBeEmpty();
});

for (const [width, height, hasTouch] of [
  [1280, 760, false],
  [844, 390, true],
  [360, 640, true],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch });

    test("a notice, an offer and the stage's tools cover no result, and do not move the stage", async ({
      page,
    }) => {
      await open(page);
      const canvas = () => page.locator(".stage canvas").boundingBox();
      const before = await canvas();
      await ask(page, "setParams", { horizon: 0.5 });
      await page.goto("./#state=1.cut");
      await expect(notice(page).locator("p")).toBeInViewport({ ratio: 0.99 });
      await frames(page);
      expect(await canvas()).toEqual(before);
      for (const result of [".stage canvas", ".sentence", ".tables table"]) {
        const shown = page.locator(result).first();
        await shown.evaluate((node) => node.scrollIntoView({ block: "nearest" }));
        const box = await shown.boundingBox();
        for (const cover of [".notice", ".offer", ".zoom"]) {
          const { x, y, width, height } = await page.locator(cover).boundingBox();
          const across = Math.min(x + width, box.x + box.width) - Math.max(x, box.x);
          const down = Math.min(y + height, box.y + box.height) - Math.max(y, box.y);
          expect.soft(Math.min(across, down), `${cover} over ${result}`).toBeLessThan(1);
        }
      }
      // It can be pressed without a scroll back to the top.
      const { x, y } = await page.locator(".offer").boundingBox();
      await page.mouse.click(x + 30, y + 10);
      await expect(page.locator(".offer")).toBeHidden();
    });
  });
}
