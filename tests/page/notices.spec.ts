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
