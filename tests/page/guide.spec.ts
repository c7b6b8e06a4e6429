import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { button, open, openGallery, test } from "./figure";

const PAGES = ["", "aiming.html", "missiles.html", "colliders.html", "pilots.html"];

// Figures start paused, which leaves the processor to axe.
test.use({ contextOptions: { reducedMotion: "reduce" } });
test.describe.configure({ timeout: 90_000 });

async function openGuide(page, name) {
  await page.goto(`guide/${name}`);
  const figures = await page.locator("leadshot-figure").all();
  expect(figures.length).toBeGreaterThanOrEqual(name ? 5 : 1);
  for (const figure of figures) {
    await figure.evaluate((element) => element.ready);
    await expect(figure.locator(".sentence")).not.toBeEmpty();
    await expect(figure.locator(".failure")).toBeEmpty();
  }
}

async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    expect(found, colorScheme).toEqual([]);
  }
}

for (const name of PAGES) {
  test(`guide/${name} starts every figure, and is accessible`, async ({ page }) => {
    await openGuide(page, name);
    await expectAccessible(page);
  });

  test(`guide/${name} fits a phone, and its links lead somewhere`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await openGuide(page, name);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    const links = await page.locator("a").evaluateAll((all) => all.map((link) => link.href.split("#")[0]));
    for (const link of new Set(links)) expect((await page.request.get(link)).ok(), link).toBe(true);
  });
}

for (const scene of ["aim", "missile", "collide", "pilots"]) {
  test(`the playground's ${scene} scene is accessible`, async ({ page }) => {
    await open(page, scene);
    await expectAccessible(page);
  });
}

test("the gallery, the saved scenes and a notice are accessible", async ({ page }) => {
  await open(page);
  await page.getByLabel("x(t)").fill("9t");
  await page.getByLabel("x(t)").press("Enter");
  for (const name of ["Kept", "Dropped"]) {
    await button(page, "Save").click();
    await page.getByLabel("Name", { exact: true }).fill(name);
    if (name === "Kept") await expectAccessible(page);
    await page.keyboard.press("Enter");
  }
  await page.goto("./#state=1.cut");
  await expectAccessible(page);
  await openGallery(page, "aim");
  await expectAccessible(page);
  await button(page, "Saved").click();
  await button(page, "Delete Dropped").click();
  await expectAccessible(page);
});

test("the Share menu is accessible", async ({ page }) => {
  await open(page);
  await button(page, "Share").click();
  await expect(page.locator("#share")).toBeVisible();
  await expectAccessible(page);
});
