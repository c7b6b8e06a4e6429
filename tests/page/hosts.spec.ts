// A figure in a page that is dark, flaky, stale or on the move.

import { expect } from "@playwright/test";
import { button, clock, frames, pixels, sentence } from "./figure";
import { figure, SCRIPT, test, visit } from "./host";

const PAGE = `${SCRIPT}<leadshot-figure></leadshot-figure>`;
const FILES = ["leadshot-embed-aim.wasm", "leadshot-embed.wasm", "leadshot-embed.wasm.js"];
const [LIGHT, DARK] = ["rgb(253, 253, 251)", "rgb(20, 24, 31)"];

test("a failed download is put to a reader plainly, and tried again", async ({ page, host }) => {
  for (const pressed of [true, false]) {
    const missing = [...FILES];
    await page.goto((await host(PAGE, { missing })).url);
    await expect(page.locator(".failure")).toContainText("Check your connection");
    expect(await page.locator(".failure").innerText()).not.toContain("wasm");
    missing.length = 0;
    if (pressed) await button(page, "Try again").dispatchEvent("click");
    await expect(sentence(page)).toContainText("Hits after", { timeout: 10_000 });
    await expect(page.locator(".failure")).toBeEmpty();
  }
});

test("a stale wasm is fetched afresh, and a stale script asks for a reload", async ({ page, host }) => {
  const another = (wasm) => wasm.fill("x", wasm.length - 1);
  const cached = (url, content) => (url.endsWith(".wasm") ? another(content) : content);
  await page.goto((await host(PAGE, { alter: cached })).url);
  await expect(sentence(page)).toContainText("Hits after");
  const updated = (url, content) => (url.includes(".wasm") ? another(content) : content);
  const { url, asked } = await host(PAGE, { alter: updated });
  await page.goto(url);
  await expect(page.locator(".failure")).toContainText("Reload the page");
  await expect.poll(() => asked.filter((name) => name === "leadshot-embed.js").length).toBeGreaterThan(1);
});

test("it follows the page's theme, and the system's only where the page has none", async ({ page, host }) => {
  await visit(page, host, 'autoplay="false"');
  const expectPaper = (colour) => expect(page.locator(".figure")).toHaveCSS("background-color", colour);
  await expectPaper(LIGHT);
  const light = await pixels(page);
  await page.addStyleTag({ content: ".night { background: oklch(0.2 0.03 250) } .day { background: #fff }" });
  await page.evaluate(() => document.documentElement.classList.add("night"));
  await expectPaper(DARK);
  await expect.poll(() => pixels(page)).not.toBe(light);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.evaluate(() => document.body.classList.add("day"));
  await expectPaper(LIGHT);
  await visit(page, host, "");
  await expectPaper(DARK);
  await page.emulateMedia({ colorScheme: "light" });
  await expectPaper(LIGHT);
  await page.addStyleTag({ content: ":root { color-scheme: dark }" });
  await expectPaper(DARK);
});

test("a picture made straight after a change of theme has the new colours", async ({ page, host }) => {
  await visit(page, host, 'autoplay="false"');
  const picture = await figure(page).evaluate(async (element) => {
    // The first export fetches a script, which would give the colours time to change.
    await element.export("svg");
    element.setAttribute("theme", "dark");
    return (await element.export("svg")).text();
  });
  expect(picture).toContain(DARK);
  expect(picture).not.toContain(LIGHT);
});

test("it keeps its styles and plays on in another window", async ({ page, host }) => {
  await visit(page, host, "");
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    figure(page).evaluate((element) =>
      window.open("", "", "width=700,height=800").document.body.append(element),
    ),
  ]);
  await expect(popup.locator(".figure")).toHaveCSS("display", "grid");
  const before = await clock(popup);
  await expect.poll(() => clock(popup)).not.toBe(before);
  const stretch = (canvas) => Math.abs(canvas.width - canvas.clientWidth);
  await expect.poll(() => popup.locator(".stage canvas").evaluate(stretch)).toBeLessThan(2);
});

test("a canvas that was lost is drawn again", async ({ page, host }) => {
  await visit(page, host, 'autoplay="false"');
  await frames(page);
  const picture = await pixels(page);
  await page.locator(".stage canvas").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(() => pixels(page)).toBe(picture);
});
