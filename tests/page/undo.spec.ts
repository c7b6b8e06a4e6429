import { expect } from "@playwright/test";
import { choose, chooser, drag, frames, onStage, open, test } from "./figure";
import { ask, test as hosted, SCRIPT } from "./host";

const params = (page) => ask(page, "getParams");

test.describe("in the playground", () => {
  test.use({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" });

  test("the keys undo and redo a sketch, with the focus on the stage, the body or the header", async ({
    page,
  }) => {
    await open(page, "aim", "draw");
    const before = await params(page);
    await drag(page, await onStage(page, 0.2, 0.3), 400, 100);
    const drawn = await params(page);
    expect(drawn).not.toEqual(before);
    for (const [focus, redo] of [
      [() => {}, "Control+Shift+z"],
      [() => page.evaluate(() => document.activeElement.blur()), "Control+y"],
      [() => page.locator(".guide").focus(), "Meta+Shift+z"],
    ]) {
      await focus();
      await page.keyboard.press("Control+z");
      expect(await params(page)).toEqual(before);
      await page.keyboard.press(redo);
      expect(await params(page)).toEqual(drawn);
    }
  });

  test("they undo the choice of a preset", async ({ page }) => {
    await open(page, "aim", "circle");
    await choose(page, "wind");
    await page.keyboard.press("Control+z");
    await expect(chooser(page)).toContainText("Circle");
  });

  test("they undo the last order, and not a field that was typed in before it", async ({ page }) => {
    await open(page, "pilots", "command");
    await page.locator(".panel summary", { hasText: "Engine" }).click();
    const field = page.locator(".panel details .number input:not([type=range]):visible").first();
    await field.selectText();
    await page.keyboard.type("60");
    await page.keyboard.press("Enter");
    const typed = await params(page);
    for (const returns of [false, true]) {
      await page.mouse.click(...(await onStage(page, 0.25, 0.2)));
      expect(await params(page)).not.toEqual(typed);
      if (returns) await field.focus();
      await page.keyboard.press("Control+z");
      expect(await params(page)).toEqual(typed);
      await expect(field).toHaveValue("60");
    }
  });

  test("unfinished typing and a dialog keep the browser's undo", async ({ page }) => {
    await open(page, "aim", "infinity");
    const field = page.getByLabel("x(t)");
    const text = await field.inputValue();
    await field.press("End");
    await page.keyboard.type("(");
    await page.keyboard.press("Control+z");
    await expect(field).toHaveValue(text);
    await page.locator(".save").click();
    await page.keyboard.type("x");
    await page.keyboard.press("Control+z");
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue("My infinity");
    await page.getByRole("button", { name: "Cancel" }).press("Control+z");
    await page.keyboard.press("Escape");
    await frames(page);
    await expect(chooser(page)).toContainText("Infinity");
  });
});

hosted(
  "an embedded figure takes the keys after a press on its stage, and only until the focus leaves",
  async ({ page, host }) => {
    const { url } = await host(
      `${SCRIPT}<input><leadshot-figure preset="draw" autoplay="false"></leadshot-figure>`,
    );
    await page.goto(url);
    const [before, own] = [await params(page), page.locator("body > input")];
    await own.focus();
    await drag(page, await onStage(page, 0.2, 0.3), 400, 100);
    await page.keyboard.press("Control+z");
    expect(await params(page)).toEqual(before);
    await own.press("Control+y");
    await own.blur();
    await page.keyboard.press("Control+y");
    expect(await params(page)).toEqual(before);
  },
);
