// The places that show a preset. Each function gets its page ready, and returns the check of one preset there.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, card, choose, chooseScene, colours, open, openGallery } from "./figure";
import { ask, SCRIPT } from "./host";
import { OTHER_DOWNLOADS } from "./scenes";

/** New presets go in a new file. */
const PRESETS = "tests/fixtures/presets";
const STORED = Object.assign(
  {},
  ...readdirSync(PRESETS).map((file) => JSON.parse(readFileSync(`${PRESETS}/${file}`, "utf8"))),
);
const [MANUAL, TYPES] = ["docs/results.md", "www/figure/results.ts"].map((file) =>
  readFileSync(file, "utf8"),
);
const PLOTS = {
  aim: { sine: 1, straight: 2 },
  missile: { simple: 3, calibration: 1 },
  collide: { ships: 2, tunnelling: 1 },
  pilots: { ring: 2 },
};

const otherDownload = (scene, preset) => OTHER_DOWNLOADS[`${scene}/${preset}`] ?? OTHER_DOWNLOADS[preset];
const spills = (node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight;

/** The result is finished, in names that are documented and typed. */
async function expectResult(page, scene, preset) {
  // A link leaves out what its preset has, so these must never change.
  expect(await ask(page, "getParams"), preset).toMatchObject(STORED[`${scene}/${preset}`]);
  const { sentence, values } = await ask(page, "getResult");
  expect(sentence, preset).not.toContain("…");
  expect(Object.keys(values).length, preset).toBeGreaterThan(0);
  const section = MANUAL.split("\n## ").find((text) => text.toLowerCase().startsWith(scene));
  for (const [name, value] of Object.entries(values)) {
    expect(Number.isFinite(value), `${preset} ${name}`).toBe(true);
    expect(section.includes(`\`${name}\``), `${preset} ${name}`).toBe(true);
    expect(
      TYPES.includes(` ${name}:`) || TYPES.includes(`"${name.replace(/([XYZ]|Hit|Time)$/, "")}"`),
      name,
    ).toBe(true);
  }
}

/** The canvas is 45% of the window, with the rest in view. */
async function expectRoomy(page, scene, preset) {
  await ask(page, "load", scene, preset);
  await expectResult(page, scene, preset);
  const { width, height } = await page.locator(".stage canvas").boundingBox();
  // An exercise shares the window with its editor.
  expect((width * height) / (1280 * 760), preset).toBeGreaterThanOrEqual(preset === "your-code" ? 0.3 : 0.45);
  for (const part of [".sentence", ".plots", ".transport"]) {
    await expect(page.locator(part), preset).toBeInViewport({ ratio: 0.99 });
    expect(await page.locator(part).evaluate(spills), `${preset} ${part}`).toBe(false);
  }
}

/** Every preset has one card, with a line and a picture, and painting them disturbs nothing. */
async function expectCards(page, scene, presets) {
  const before = await ask(page, "getState");
  await openGallery(page, scene);
  const listed = await page.locator(".card").evaluateAll((all) => all.map((one) => one.value));
  expect(listed.sort()).toEqual(presets.map(({ name }) => name).sort());
  for (const { name, title } of presets) {
    await expect(card(page, name).locator("b")).toHaveText(title);
    await expect(card(page, name).locator(".line")).toHaveText(/\w.{15,}\./);
    expect(await colours(card(page, name)), name).toBeGreaterThan(100);
  }
  await button(page, "Close the gallery").click();
  expect(await ask(page, "getState")).toEqual(before);
  await expect(button(page, "Undo")).toBeDisabled();
}

export async function laptop(page, scene, presets) {
  await expectCards(page, scene, presets);
  return (preset) => expectRoomy(page, scene, preset);
}

/** Its card opens it, and it fits with nothing cut off. */
export async function phone(page, scene, presets) {
  await page.addInitScript(() => {
    const Channel = BroadcastChannel;
    window.channelsOpened = 0;
    window.BroadcastChannel = class extends Channel {
      opened = window.channelsOpened++;
    };
  });
  await open(page);
  await expectCards(page, scene, presets);
  expect(await page.evaluate(() => window.channelsOpened)).toBe(0);
  await chooseScene(page, scene);
  return async (preset) => {
    await choose(page, preset);
    for (const part of [".sentence", ".panel", ".transport"]) {
      expect(await page.locator(part).evaluate(spills), `${preset} ${part}`).toBe(false);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth), preset).toBe(360);
  };
}

/** The Embed page offers only what works, with a small picture. */
export async function embedPage(page, scene, presets) {
  const plots = PLOTS[scene] ?? {};
  expect(presets.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(plots)));
  await page.goto("embedding/");
  await expect(page.locator("section[inert]")).toHaveCount(0, { timeout: 15_000 });
  await page.getByLabel("Only some", { exact: true }).check();
  const code = page.locator("#code");
  return async (preset) => {
    await page.locator("#preset").selectOption(`${scene}/${preset}`);
    await expect(code).toHaveValue(new RegExp(`scene="${scene}" preset="${preset}"`), { timeout: 20_000 });
    expect((await code.inputValue()).length, preset).toBeLessThan(33_000);
    await expect(page.locator(".failure"), preset).toBeEmpty();
    if (preset in plots) await expect(page.locator("#plots input")).toHaveCount(plots[preset]);
  };
}

/** Far down an author's page, it runs on the least download that holds it. */
export function post(page, scene, host) {
  return async (preset) => {
    const figure = `<leadshot-figure scene="${scene}" preset="${preset}" autoplay="false" style="margin-top:5000px"></leadshot-figure>`;
    const { url, asked } = await host(SCRIPT + figure);
    await page.goto(url);
    await expectResult(page, scene, preset);
    const download = otherDownload(scene, preset) ?? scene;
    if (scene !== "pilots") expect(await ask(page, "export", "javascript")).toContain("import");
    expect(
      asked.filter((name) => name.includes(".wasm")),
      preset,
    ).toEqual([download ? `leadshot-embed-${download}.wasm` : "leadshot-embed.wasm"]);
  };
}

/** A figure that is running opens it with no further download. */
export async function runningFigure(page, scene, host) {
  const { url, asked } = await host(
    `${SCRIPT}<leadshot-figure scene="${scene}" autoplay="false"></leadshot-figure>`,
  );
  await page.goto(url);
  return async (preset) => {
    if (otherDownload(scene, preset) !== undefined) return;
    expect(await ask(page, "load", scene, preset), preset).toBeUndefined();
    expect(
      asked.filter((name) => name.includes(".wasm")),
      preset,
    ).toEqual([`leadshot-embed-${scene}.wasm`]);
  };
}
