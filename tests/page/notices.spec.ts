import { expect } from "@playwright/test";
import { button, notice, open, reload, test } from "./figure";
import { figure } from "./host";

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
