import { expect } from "@playwright/test";
import { card, chooser, colours, open, test } from "./figure";

test.use({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" });

test("a picture is painted when it comes into view, and again for another theme", async ({ page }) => {
  await open(page);
  await chooser(page).click();
  await colours(card(page, "artillery"));
  await expect(card(page, "mouse").locator("canvas")).not.toHaveAttribute("data-painted");
  const picture = () =>
    card(page, "sine")
      .locator("canvas")
      .evaluate((canvas) => canvas.toDataURL());
  const light = await picture();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(picture).not.toBe(light);
});

test("the keyboard opens it on what is showing, moves by rows, chooses and closes", async ({ page }) => {
  await open(page);
  await expect(chooser(page)).toHaveAccessibleName("Gallery Sine");
  await chooser(page).press("Enter");
  await expect(card(page, "sine")).toBeFocused();
  await expect(card(page, "sine")).toHaveAccessibleName(/^Sine Showing /);
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(chooser(page)).toHaveAccessibleName("Gallery Wind");
  await expect(chooser(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await expect(page.locator("#gallery")).toBeHidden();
});
