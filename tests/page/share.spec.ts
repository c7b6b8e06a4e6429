import { readdirSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import {
  button,
  choose,
  chooser,
  clock,
  drag,
  frames,
  handle,
  notice,
  onStage,
  open,
  pixels,
  sentence,
  spot,
  test,
} from "./figure";
import { ask } from "./host";
import { fixtureState } from "./stored";

test.use({ viewport: { width: 1280, height: 800 }, permissions: ["clipboard-read", "clipboard-write"] });

async function menu(page, item) {
  await button(page, "Share").click();
  await button(page, item).click();
}

async function copy(page, item) {
  await menu(page, item);
  await expect(notice(page)).toHaveText("Copied.");
  // The notice may have left by itself, and its button with it.
  await page.keyboard.press("Escape");
  await expect(notice(page)).toBeEmpty();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function download(page, item, testInfo) {
  const [file] = await Promise.all([page.waitForEvent("download"), menu(page, item)]);
  const path = testInfo.outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

const openFile = (page, buffer) =>
  page.locator("#scene-file").setInputFiles({ name: "scene.json", mimeType: "application/json", buffer });

test("a link replays recorded flight the same in another browser", async ({ page, browser }) => {
  await open(page, "missile", "chase");
  for (const [across, down] of [
    [0.7, 0.3],
    [0.5, 0.7],
    [0.8, 0.5],
  ]) {
    await page.mouse.move(...(await onStage(page, across, down)), { steps: 12 });
    await page.mouse.click(...(await onStage(page, across, down)));
  }
  await button(page, "Pause").click();
  const { time, recording } = await ask(page, "getState");
  expect(recording.length).toBeGreaterThan(10);
  const [link, picture] = [await copy(page, "Link"), await ask(page, "export", "svg")];
  const other = await browser.newPage({ viewport: page.viewportSize(), reducedMotion: "reduce" });
  await other.goto(link);
  await expect(chooser(other)).toContainText("Chase");
  expect(await clock(other)).toBe(0);
  await frames(other);
  await ask(other, "seek", time);
  expect(await ask(other, "export", "svg")).toBe(picture);
  await other.close();
});

test.describe("paused", () => {
  test.use({ reducedMotion: "reduce" });

  test("a reload and a change of scene lose no work", async ({ page }) => {
    await open(page, "aim", "draw");
    await drag(page, await onStage(page, 0.2, 0.3), 400, 100);
    const drawn = await ask(page, "getParams");
    await page.locator('.scenes [value="collide"]').click();
    await drag(page, await spot(handle(page, "A position")), 20, 20);
    const moved = await sentence(page).textContent();
    await page.reload();
    await expect(sentence(page)).toHaveText(moved);
    await page.locator('.scenes [value="aim"]').click();
    await expect.poll(() => ask(page, "getParams")).toEqual(drawn);
  });

  test("undo leads from a link back to the work in that link's scene", async ({ page }) => {
    await open(page, "collide", "ships");
    await drag(page, await spot(handle(page, "A position")), 20, 20);
    const moved = await ask(page, "getParams");
    await page.locator('.scenes [value="aim"]').click();
    await page.goto("./#state=1.cut");
    await expect(notice(page)).toContainText("Could not open this link");
    await page.goto("./#scene=collide&preset=tunnelling");
    await expect(page).not.toHaveURL(/#/);
    await expect(notice(page)).toBeEmpty();
    await expect(sentence(page)).toContainText("stepping");
    await button(page, "Undo").click();
    expect(await ask(page, "getParams")).toEqual(moved);
  });

  test("an idle tab does not write over another's work", async ({ page, context }) => {
    const editor = await context.newPage();
    for (const tab of [page, editor]) await open(tab);
    await editor.getByLabel("x(t)").fill("22 cos(t)");
    await editor.reload();
    await editor.close();
    await ask(page, "seek", 1);
    await page.reload();
    const later = await context.newPage();
    await open(later);
    await expect(later.getByLabel("x(t)")).toHaveValue("22 cos(t)");
  });

  test("a saved file opens again, with any line ends, if it is in UTF-8", async ({ page }, testInfo) => {
    await open(page, "aim", "circle");
    await drag(page, await spot(handle(page, "shooter")), 40, -30);
    const [said, text] = [
      await sentence(page).textContent(),
      readFileSync(await download(page, "Save file", testInfo), "utf8"),
    ];
    const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    for (const bytes of [Buffer.from(text), Buffer.from(windows)]) {
      await choose(page, "sine");
      await openFile(page, bytes);
      await expect(sentence(page)).toHaveText(said);
    }
    await openFile(page, Buffer.from(windows, "utf16le"));
    await expect(notice(page)).toContainText("if it is in UTF-16 or Windows-1252, save it as UTF-8");
  });

  test("what cannot be opened is named, and the scene stays", async ({ page }) => {
    await open(page, "collide", "ships");
    const [before, link, json] = [
      await pixels(page),
      await copy(page, "Link"),
      await ask(page, "export", "json"),
    ];
    const bomb = deflateSync(Buffer.alloc(50e6, " ")).toString("base64url");
    for (const [address, message] of [
      [link.slice(0, -9), "cut off"],
      [link.replace("state=1.", "state=3."), "newer Leadshot"],
      [`./#state=1.${bomb}`, "over the limit"],
    ]) {
      await page.goto(address);
      await expect(notice(page)).toContainText(message);
    }
    for (const [text, message] of [
      [json.slice(0, 200), "cut off"],
      [json.replace('"version": 2', '"version": 7'), "newer Leadshot"],
      ['{"name":"my-game"}', "not a Leadshot scene"],
      ["\x89PNG", "neither a Leadshot scene nor a share link"],
    ]) {
      await openFile(page, Buffer.from(text));
      await expect(notice(page)).toContainText(message);
    }
    expect(await pixels(page)).toBe(before);
  });

  test("every stored link and file still opens whole", async ({ page }) => {
    await open(page);
    const files = readdirSync("tests/fixtures").filter((name) => name.endsWith(".json"));
    expect(files.length).toBeGreaterThanOrEqual(4);
    for (const file of files) {
      const saved = fixtureState(file);
      for (const name of [file, file.replace(".json", ".link")]) {
        await ask(page, "load", "collide", "tunnelling");
        expect(
          await ask(page, "setState", readFileSync(`tests/fixtures/${name}`, "utf8")),
          name,
        ).toBeUndefined();
        expect(await ask(page, "getState"), name).toMatchObject({
          ...saved,
          time: name === file ? saved.time : 0,
        });
      }
    }
  });

  test("the embed code and the exported page show the same scene", async ({ page, context }, testInfo) => {
    await open(page, "missile", "race");
    await drag(page, await spot(handle(page, "launcher")), 50, -20);
    const [said, code, path] = [
      await sentence(page).textContent(),
      await copy(page, "Embed code"),
      await download(page, "HTML page", testInfo),
    ];
    const other = await context.newPage();
    await other.route("**/post", (route) => route.fulfill({ contentType: "text/html", body: code }));
    await other.goto("./post");
    await expect(sentence(other)).toHaveText(said);
    const requests = [];
    other.on("request", (request) => requests.push(request.url()));
    await other.goto(`file://${path}`);
    await expect(sentence(other)).toHaveText(said);
    expect(requests).toHaveLength(1);
  });

  test("pictures, data and a clip come out whole", async ({ page }, testInfo) => {
    await open(page, "collide", "sphere-sphere");
    await page
      .locator("leadshot-figure")
      .evaluate((figure) => figure.setAttribute("labels", '{"R₁":"<script>&"}'));
    const png = readFileSync(await download(page, "PNG picture", testInfo));
    expect(png.readUInt32BE(16)).toBe(
      2 * (await page.locator(".stage canvas").evaluate((canvas) => canvas.clientWidth)),
    );
    const svg = readFileSync(await download(page, "SVG picture", testInfo), "utf8");
    const texts = await page.evaluate(
      (svg) =>
        [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text, parsererror")].map(
          (node) => node.textContent,
        ),
      svg,
    );
    expect(texts).toEqual(expect.arrayContaining(["<script>&", "contact at 1.85\u00a0s", "time t (s)"]));
    const [, first] = readFileSync(await download(page, "CSV of the plots", testInfo), "utf8").split("\r\n");
    expect(Number(first.split(",").at(-1))).toBeCloseTo(Math.hypot(510, 20) - 45 - 65, 6);
    const width = await page.locator("leadshot-figure").evaluate(async (figure) => {
      const video = Object.assign(document.createElement("video"), { muted: true });
      video.src = URL.createObjectURL(await figure.export("webm", { seconds: 2 }));
      await video.play();
      return video.videoWidth;
    });
    expect(width).toBe(png.readUInt32BE(16));
  });
});
