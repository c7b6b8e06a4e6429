import { expect } from "@playwright/test";
import { button, card, catalogue, chooser, open, openGallery, test } from "./figure";
import { ask } from "./host";

test.use({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" });

/** How many colours a card's picture has, once it is painted. */
async function colours(choice) {
  await choice.scrollIntoViewIfNeeded();
  return choice.locator("canvas[data-painted]").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

test("every preset has one card, with a line and a picture, and painting them disturbs nothing", async ({
  page,
}) => {
  test.slow();
  await page.addInitScript(() => {
    window.BroadcastChannel = () => console.error("A channel was opened.");
  });
  await open(page);
  const before = await ask(page, "getState");
  for (const { name: scene, presets } of await catalogue(page)) {
    await openGallery(page, scene);
    const listed = await page.locator(".card").evaluateAll((all) => all.map((one) => one.value));
    expect(listed.sort()).toEqual(presets.map(({ name }) => name).sort());
    for (const { name, title } of presets) {
      await expect(card(page, name).locator("b")).toHaveText(title);
      await expect(card(page, name).locator(".line")).toHaveText(/\w.{15,}\./);
      expect(await colours(card(page, name)), name).toBeGreaterThan(100);
    }
    await button(page, "Close the gallery").click();
  }
  expect(await ask(page, "getState")).toEqual(before);
  await expect(button(page, "Undo")).toBeDisabled();
});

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
