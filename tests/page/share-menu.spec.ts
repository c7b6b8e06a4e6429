import { expect } from "@playwright/test";
import { button, notice, open, sentence, test } from "./figure";
import { ask } from "./host";
import { longFlight } from "./scenes";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function menu(page, item) {
  await button(page, "Share").click();
  await button(page, item).click();
}

test("the menu closes by Escape, a press outside and Tab, and leaves a notice alone", async ({ page }) => {
  await page.goto("./#state=1.cut");
  await expect(notice(page)).toContainText("Could not open");
  const ways = [
    () => sentence(page).click(),
    () => button(page, "Share").click(),
    () => button(page, "Open file…").press("Tab"),
    () => button(page, "Link").press("Escape"),
  ];
  for (const close of ways) {
    await button(page, "Share").click();
    await expect(page.locator("#share")).toBeVisible();
    await close();
    await expect(page.locator("#share")).toBeHidden();
  }
  await expect(button(page, "Share")).toBeFocused();
  await expect(notice(page)).not.toBeEmpty();
});

test("the clipboard is written within the click, as Safari demands", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    const refuse = () => Promise.reject(new Error("too late"));
    navigator.clipboard.write = (items) => (window.event?.type === "click" ? write(items) : refuse());
    navigator.clipboard.writeText = refuse;
  });
  for (const item of ["Link", "Embed code", "Iframe code", "Rust call"]) {
    await menu(page, item);
    await expect(notice(page)).toHaveText("Copied.");
    // The notice may have left by itself, and its button with it.
    await page.keyboard.press("Escape");
    await expect(notice(page)).toBeEmpty();
  }
});

test("with no ClipboardItem it still copies, and with no clipboard it shows the text", async ({ page }) => {
  await open(page);
  await page.evaluate(() => delete window.ClipboardItem);
  await menu(page, "Link");
  await expect(notice(page)).toHaveText("Copied.");
  const link = await clipboard(page);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await menu(page, "Link");
  await expect(page.locator("#copy textarea")).toHaveValue(link);
});

test("a long link comes with a warning and a remedy that works", async ({ page }) => {
  await open(page, "missile", "chase");
  await ask(page, "setState", longFlight(await ask(page, "getState")));
  for (const item of ["Link", "Embed code"]) {
    await menu(page, item);
    await expect(notice(page)).toContainText(/Copied.*chat apps may cut.*Reset the recording.*Save file/);
    await button(page, "Dismiss").click();
  }
  await button(page, "Reset").click();
  await menu(page, "Link");
  await expect(notice(page)).toHaveText("Copied.");
});

test("the embed code's picture shows without scripts", async ({ page, browser }) => {
  await open(page, "collide", "ships");
  await menu(page, "Embed code");
  await expect(notice(page)).toHaveText("Copied.");
  const code = await clipboard(page);
  expect(code.length).toBeLessThan(35_000);
  const reader = await browser.newPage({ javaScriptEnabled: false });
  await reader.setContent(code);
  const picture = reader.locator("leadshot-figure > img");
  await expect(picture).toHaveAttribute("alt", await sentence(page).textContent());
  expect(await picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(500);
  await reader.close();
});

for (const width of [360, 1280]) {
  test(`at ${width} px the header leads to the manual, the Embed page and the zip`, async ({ page }) => {
    await page.setViewportSize({ width, height: 740 });
    for (const [name, title] of [
      ["Manual", /manual/],
      ["Embed", /Embed a figure/],
    ]) {
      await open(page);
      if (width < 1000) await button(page, "Docs").click();
      await page.getByRole("link", { name, exact: true }).click();
      await expect(page).toHaveTitle(title);
    }
    await open(page);
    const [zip] = await Promise.all([page.waitForEvent("download"), menu(page, "Embed files (zip)")]);
    expect([zip.suggestedFilename(), await zip.failure()]).toEqual(["leadshot-embed.zip", null]);
  });
}

test("a clip shows how far it has got, and nothing of that is left once it is made", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "collide", "sphere-sphere");
  await page.getByLabel("Speed", { exact: true }).selectOption({ index: 5 });
  await notice(page).evaluate((node) => {
    window.shares = new Set();
    const note = () => window.shares.add(node.querySelector("progress")?.value);
    new MutationObserver(note).observe(node, { subtree: true, attributes: true });
  });
  await Promise.all([page.waitForEvent("download"), menu(page, "WebM clip")]);
  const shares = await page.evaluate(() => [...window.shares].filter(Boolean));
  expect(shares.length).toBeGreaterThan(5);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBe(1);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("Reset is not the remedy for a long link that came with its recording", async ({ page }) => {
  await open(page, "missile", "chase");
  const buffer = Buffer.from(JSON.stringify(longFlight(await ask(page, "getState"))));
  await page.locator("#scene-file").setInputFiles({ name: "Flight.json", mimeType: "", buffer });
  await expect(notice(page)).toContainText("Opened");
  await menu(page, "Link");
  await expect(notice(page)).toContainText(/chat apps may cut.*Save file/);
  await expect(notice(page)).not.toContainText("Reset");
});
