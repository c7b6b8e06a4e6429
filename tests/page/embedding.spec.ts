// The Embed page.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { button, drag, handle, onStage, open, sentence, spot, test } from "./figure";
import { ask, figure } from "./host";
import { longFlight } from "./scenes";

test.use({
  viewport: { width: 1280, height: 760 },
  reducedMotion: "reduce",
  permissions: ["clipboard-read", "clipboard-write"],
});
test.describe.configure({ timeout: 60_000 });

const AWKWARD = `</script><b>"Tom's" a+b &amp; #1`;
const field = (page, name) => page.locator("form > section:not(#preview)").getByLabel(name, { exact: true });
const code = (page) => page.locator("#code");
const started = (page) => expect(page.locator("section[inert]")).toHaveCount(0, { timeout: 15_000 });

async function visit(page, fragment = "") {
  await page.goto(`embedding/${fragment}`);
  await started(page);
}

async function copy(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, "Copy the code").click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

/** Pastes the code into a page beside the site's files. */
async function post(page) {
  const body = `<!doctype html><meta charset="utf-8"><body style="width: 680px">${await copy(page)}`;
  const reader = await page.context().newPage();
  await reader.route("**/post", (route) => route.fulfill({ contentType: "text/html", body }));
  await reader.goto("./post");
  return reader;
}

async function setUp(page) {
  await field(page, "Only some").check();
  for (const box of await page.locator("#controls input:checked").elementHandles()) await box.uncheck();
  await page.locator("#controls").getByLabel("Turn rate").check();
  await page.locator("#plots input").nth(1).uncheck();
  await field(page, "Zoom buttons").uncheck();
  await page.locator("#theme").selectOption("dark");
  await page.locator("#y-axis").selectOption("down");
  await field(page, "Stage height").fill("300");
  await field(page, "Caption").fill(AWKWARD);
  await field(page, "Play at once").uncheck();
  await page.getByText("Use your own words").click();
  await page.locator("#words").getByLabel("Target", { exact: true }).fill(AWKWARD);
}

test("the playground's scene, the set-up and an edit in the preview all reach the reader", async ({
  page,
}) => {
  await open(page, "missile", "race");
  await drag(page, await spot(handle(page, "launcher")), 50, -20);
  const params = await ask(page, "getParams");
  await button(page, "Share").click();
  await button(page, "Set up an embed…").click();
  await page.waitForURL(/embedding/);
  await started(page);
  expect(await ask(page, "getParams")).toEqual(params);
  await setUp(page);
  await ask(page, "setParams", { turnRate: 2 });
  const reader = await post(page);
  await expect(sentence(reader)).toHaveText(await sentence(page).textContent());
  expect(await ask(reader, "getParams")).toEqual({ ...params, turnRate: 2 });
  const look = {
    controls: "turnRate",
    plots: "1 3",
    hide: "zoom",
    theme: "dark",
    "y-axis": "down",
    autoplay: "false",
  };
  for (const shown of [page, reader]) {
    for (const [name, value] of Object.entries(look))
      await expect(figure(shown)).toHaveAttribute(name, value);
    await expect(shown.locator(".caption")).toHaveText(AWKWARD);
    await expect(shown.locator(".legend")).toContainText(AWKWARD);
    await expect(shown.locator(".failure")).toBeEmpty();
    expect((await shown.locator(".stage").boundingBox()).height).toBe(300);
  }

  const withoutPicture = async () => (await copy(page)).replace(/<img.*/, "");
  const before = await withoutPicture();
  await page.reload();
  await started(page);
  expect(await withoutPicture()).toBe(before);
});

test("the iframe shows the same set-up", async ({ page }) => {
  await visit(page, "#scene=missile&preset=race");
  await setUp(page);
  await page.getByLabel("In an iframe").check();
  const reader = await post(page);
  const frame = reader.frameLocator("iframe");
  await expect(frame.locator(".legend")).toContainText(AWKWARD);
  await expect(reader.locator("figcaption")).toHaveText(AWKWARD);
  expect((await frame.locator(".stage").boundingBox()).height).toBe(300);
});

test("the code can point at the author's own files", async ({ page }) => {
  await visit(page, "#scene=aim&preset=circle");
  await page.getByLabel("With my own copy").check();
  await page.getByLabel("Folder where").fill("/js/leadshot");
  await field(page, "In a file").check();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the picture").click(),
  ]);
  expect(readFileSync(await file.path()).toString("latin1", 1, 4)).toBe("PNG");
  const lines = (await copy(page)).split("\n");
  expect(lines[0]).toBe('<script src="/js/leadshot/leadshot-embed.js"></script>');
  expect(lines[1]).toBe('<leadshot-figure scene="aim" preset="circle">');
  expect(lines[2]).toContain(`src="${file.suggestedFilename()}"`);
});

test("links, code and files open, and what cannot is named while the scene stays", async ({ page }) => {
  await visit(page);
  const paste = async (text) => {
    await page.locator("#pasted").fill(text);
    await page.keyboard.press("Enter");
  };
  const scene = async () => (await ask(page, "getState")).scene;
  await paste(readFileSync("tests/fixtures/missile-1.link", "utf8").trim());
  await expect.poll(scene).toBe("missile");
  await paste('<leadshot-figure scene="collide" preset="ships"></leadshot-figure>');
  await expect.poll(scene).toBe("collide");
  for (const [text, message] of [
    ["#state=1.cut", "cut off"],
    ["hello", "neither"],
    ["#scene=aim&preset=circel", "not known"],
  ]) {
    await paste(text);
    await expect(page.locator("#scene-problem")).toContainText(message);
    await expect(page.locator("#pasted")).toHaveValue(text);
  }
  await field(page, "Stage height").fill("3");
  await expect(page.locator("#height-problem")).toBeVisible();
  expect(await copy(page)).toContain('<leadshot-figure scene="collide" preset="ships">');
  await page.locator("#scene-file").setInputFiles("tests/fixtures/missile-1.json");
  await expect.poll(scene).toBe("missile");
  await expect(page.locator("#scene-problem")).toBeEmpty();
});

async function pasteCode(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator("#pasted").press("Control+v");
  await expect(page.locator("#pasted")).toHaveValue("");
}

const attributesOf = (locator) =>
  locator.evaluate((node) =>
    Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
  );

for (const source of ["With my own copy", "In an iframe"]) {
  test(`the page's own code, ${source.toLowerCase()}, comes back as it was pasted`, async ({ page }) => {
    await visit(page, "#scene=missile&preset=race");
    await setUp(page);
    await ask(page, "setParams", { turnRate: 2 });
    await page.getByLabel(source).check();
    const written = await copy(page);
    await page.goto("about:blank");
    await visit(page);
    await pasteCode(page, written);
    await expect(field(page, "Caption")).toHaveValue(AWKWARD);
    await expect(page.locator(".legend")).toContainText(AWKWARD);
    expect(await copy(page)).toBe(written);
  });
}

test("code written by hand keeps all that the author does not change, and none of it runs", async ({
  page,
}) => {
  await visit(page);
  const written = `<LEADSHOT-FIGURE id=duck class="wide dark" scene="aim" preset="circle" onclick="window.ran = true"
    params='{"speed": 141}' controls="tolerance, speed" hide="note" theme="auto" autoplay="off" grow
    labels='{"Target": "Duck", "Unseen": "Goose"}' caption="Try scene=missile &amp; state=1.x"
    style="margin: 2em; --leadshot-stage-height: 300px"><img src="duck.png" alt="A duck" width="400" height="300"
    onerror="window.ran = true"> A <em>turret</em>.</LEADSHOT-FIGURE>`;
  await pasteCode(page, written);
  expect(await ask(page, "getState")).toMatchObject({ preset: "circle", params: { speed: 141 } });
  await expect(page.locator("#controls input:checked")).toHaveCount(2);
  await expect(field(page, "Play at once")).not.toBeChecked();
  await expect(field(page, "Stage height")).toHaveValue("300");
  await page.locator("#y-axis").selectOption("down");
  await expect(code(page)).toHaveValue(/y-axis/);
  await page.reload();
  await started(page);
  const [original, reader] = [await page.context().newPage(), await post(page)];
  await original.setContent(written);
  const given = await attributesOf(figure(original));
  expect(await attributesOf(figure(reader))).toEqual({ ...given, "y-axis": "down" });
  const picture = (shown) => attributesOf(figure(shown).locator("> img"));
  expect(await picture(reader)).toEqual(await picture(original));
  await expect(figure(reader).locator("> em")).toHaveText("turret");

  await page.bringToFront();
  await page.getByText("Use your own words").click();
  await page.locator("#words").getByLabel("Target", { exact: true }).fill("Swan");
  await ask(page, "setParams", { speed: 142 });
  const edited = await post(page);
  expect((await ask(edited, "getParams")).speed).toBe(142);
  expect(JSON.parse(await figure(edited).getAttribute("labels"))).toEqual({
    Target: "Swan",
    Unseen: "Goose",
  });
  await figure(page).dispatchEvent("click");
  expect(await page.evaluate(() => window.ran)).toBeUndefined();

  await page.bringToFront();
  for (const [attribute, message] of [
    ['params="{speed: 1}"', "params must be a JSON object"],
    ['hide="legned"', "not known"],
    ['controls="sped"', "not known"],
  ]) {
    await page.locator("#pasted").fill(`<leadshot-figure ${attribute}></leadshot-figure>`);
    await button(page, "Open").click();
    await expect(page.locator("#scene-problem")).toContainText(message);
    expect((await ask(page, "getParams")).speed).toBe(142);
  }
});

test("a chosen picture stays until another is taken, or another scene is opened", async ({ page }) => {
  await visit(page, "#scene=aim&preset=circle");
  const picture = async () => /<img.*/.exec(await copy(page))[0];
  await ask(page, "seek", 1);
  await button(page, "Take it at this moment").click();
  const chosen = await picture();
  await ask(page, "seek", 2);
  await field(page, "Caption").fill("Later");
  expect(await picture()).toBe(chosen);
  await page.reload();
  await started(page);
  expect(await picture()).toBe(chosen);
  await ask(page, "setParams", { speed: 141 });
  await expect(page.locator("#outdated")).toBeVisible();
  expect(await picture()).toBe(chosen);
  await button(page, "Take it at this moment").click();
  const second = await picture();
  expect(second).not.toBe(chosen);
  await expect(page.locator("#outdated")).toBeHidden();
  await page.locator("#preset").selectOption("aim/wind");
  await expect.poll(picture).not.toBe(second);
});

test("an exercise's iframe shows its editor and its Run button, edited or not", async ({ page }) => {
  await visit(page, "#scene=aim&preset=your-code");
  await page.getByLabel("In an iframe").check();
  for (const change of [
    () => {},
    () => page.locator("[name=controls][value=none]").check(),
    () => ask(page, "setParams", { code: "function aim() {}" }),
  ]) {
    await change();
    const reader = await post(page);
    const frame = reader.frameLocator("iframe");
    for (const width of [680, 360]) {
      await reader.setViewportSize({ width: 800, height: 1400 });
      await reader.evaluate((width) => (document.body.style.width = `${width}px`), width);
      for (const part of [".stage", ".run", ".editor"])
        await expect(frame.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    await reader.close();
  }
});

test("a stray pointer is not recorded, and a long recording can be reset", async ({ page }) => {
  await visit(page, "#scene=missile&preset=chase");
  const state = await ask(page, "getState");
  await ask(page, "play");
  await drag(page, await onStage(page, 0.3, 0.3), 100, 50);
  await field(page, "Hint").uncheck();
  expect(await copy(page)).toContain('preset="chase" hide="hint"');
  await page.locator("#pasted").fill(JSON.stringify(longFlight(state)));
  await button(page, "Open").click();
  await expect(page.locator("#long")).toContainText("chat apps may cut");
  await button(page, "Reset the recording").click();
  await expect(page.locator("#long")).toBeEmpty();
  expect(await copy(page)).toContain('preset="chase"');
});

test("the code and its picture do not wait for toBlob", async ({ page }) => {
  // Chromium's toBlob waits for idle time, which a playing figure on a slow machine does not leave.
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.toBlob = () => {};
  });
  await visit(page);
  expect(await copy(page)).toMatch(/src="data:image\/webp;base64,.{2000,}"/);
});

test("where WebP cannot be written, the picture is a JPEG", async ({ page }) => {
  await page.addInitScript(() => {
    const { toDataURL } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
      return toDataURL.call(this, type.replace("webp", "png"), quality);
    };
  });
  await visit(page);
  await expect(code(page)).toHaveValue(/src="data:image\/jpeg;base64,.{5000,32000}"/);
});

test("it is accessible, previews a phone, and fits one", async ({ page }) => {
  await visit(page, "#scene=missile&preset=race");
  expect((await figure(page).boundingBox()).width).toBe(680);
  await page.getByLabel("Phone, 360 px").check();
  expect((await figure(page).boundingBox()).width).toBe(360);
  await field(page, "Only some").check();
  await field(page, "In a file").check();
  await page.getByText("Use your own words").click();
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
