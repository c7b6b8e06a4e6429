import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible } from "./accessible";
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

for (const name of PAGES) {
  // The chapters are laid out alike, and the next test starts their figures too.
  const tag = ["", "colliders.html"].includes(name) ? [] : "@release";

  test(`guide/${name} starts every figure, and is accessible`, { tag }, async ({ page }) => {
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

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  for (const [path, current] of [
    ["guide/", { Guide: "page" }],
    ["guide/aiming.html", { Guide: "true", Aiming: "page" }],
    ["guide/missiles.html", { Guide: "true", Missiles: "page" }],
    ["guide/colliders.html", { Guide: "true", Colliders: "page" }],
    ["guide/pilots.html", { Guide: "true", Pilots: "page" }],
    ["embedding/", { Embed: "page" }],
    ["manual/", { Manual: "page" }],
    ["manual/files/examples/turret.rs.html", { Manual: "true" }],
  ]) {
    test(`${path} has the site's header, which marks where it is`, async ({ page, baseURL }) => {
      await page.goto(path);
      const sections = {
        Leadshot: "",
        Playground: "",
        Guide: "guide/",
        Manual: "manual/",
        Embed: "embedding/",
      };
      const chapters = current.Guide ? ["Aiming", "Missiles", "Colliders", "Pilots"] : [];
      const expected = [
        ...Object.entries(sections),
        ...chapters.map((name) => [name, `guide/${name.toLowerCase()}.html`]),
      ].map(([name, target]) => [name, baseURL + target, current[name] ?? null]);
      const links = await page
        .locator("header a")
        .evaluateAll((all) => all.map((link) => [link.textContent, link.href, link.ariaCurrent]));
      expect(links).toEqual(expected);
    });
  }
});

test("every listing is coloured, and reads as it is written", async ({ page }) => {
  await page.goto("guide/aiming.html");
  const written = await page.evaluate(
    (html) =>
      [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("pre")].map(
        (pre) => pre.textContent,
      ),
    readFileSync("www/guide/aiming.html", "utf8"),
  );
  expect(written.length).toBeGreaterThan(0);
  expect(await page.locator("pre:has(.hljs-keyword):has(.hljs-comment)").allTextContents()).toEqual(written);
});

test("the ring's caption is true of the classic pilot", async ({ page }) => {
  await page.goto("guide/pilots.html");
  const ring = page.locator('[preset="ring"]');
  await ring.scrollIntoViewIfNeeded();
  await ring.getByLabel("Overlay classic avoidance").check();
  await ring.evaluate((figure) => figure.seek(60));
  await expect(ring.locator(".sentence")).toContainText(
    /Planned: 30 of 30 arrived, 0 collisions\. Classic: \d+ of 30 arrived, [1-9]\d* collisions/,
    { timeout: 30_000 },
  );
  await ring.evaluate((figure) => figure.setParams({ ships: 12 }).then(() => figure.seek(60)));
  await expect(ring.locator(".sentence")).toContainText("Classic: 12 of 12 arrived, 0 collisions", {
    timeout: 30_000,
  });
});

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
