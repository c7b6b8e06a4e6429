// Every layout goes through the abilities that all share, with seeded numbers, and must agree with the library.

import { expect } from "@playwright/test";
import { init } from "leadshot";
import { copiedResult } from "./copied";
import { button, catalogue, notice, open, reload, test } from "./figure";
import { ask } from "./host";
import { FROM_COPIED, FROM_PARAMS } from "./layout-oracles";
import { SCENES } from "./scenes";

test.use({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" });

const SEED = Number(process.env.LEADSHOT_SEED ?? 20);
/** The parameters, and the keys within them, that hold the unit of length once. */
const LENGTHS = new Set(
  `shooter position velocity speed targetSpeed gravity apex hill hillWidth targetRadius field range launcher radius
  cruiseSpeed boost acceleration boostRange positionA positionB velocityA velocityB center halfSize points width height
  start jump shipRadius maxSpeed gunSpeed gunRange strafe tileSize`.split(/\s+/),
);

/** The minimal standard generator, from 0 to 1. */
function generator(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function inUnits(value, unit, isLength = false) {
  if (Array.isArray(value)) return value.map((item) => inUnits(item, unit, isLength));
  if (typeof value === "number") return isLength ? value * unit : value;
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, inUnits(item, unit, LENGTHS.has(key))]),
  );
}

const params = (page) => ask(page, "getParams");
const values = async (page) => (await ask(page, "getResult")).values;

function expectValues(found, expected, where) {
  for (const [name, value] of Object.entries(expected)) {
    expect(
      Math.abs(found[name] - value),
      `${where}: ${name} is ${found[name]}, not ${value}`,
    ).toBeLessThanOrEqual(1e-6 * Math.abs(value) + 1e-9);
  }
}

async function changeUnits(page, scene, unit) {
  const before = await params(page);
  const more = { aim: { quadraticDrag: before.quadraticDrag / unit }, collide: { step: before.step * unit } };
  expect(await ask(page, "setParams", { ...inUnits(before, unit), ...more[scene] })).toBeUndefined();
}

/** A slow zigzag to the right of every preset's shooter, and behind the hill. */
async function importPath(page, random, unit) {
  const rows = [0, 4, 9, 15].map((time, index) => [
    time,
    (330 - 40 * index + 30 * random()) * unit,
    (-120 + 90 * random()) * unit,
  ]);
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    `t,x,y\n${rows.join("\n")}`,
  );
  await expect(notice(page)).toContainText("Imported 4 points");
  await page.keyboard.press("Escape");
  expect((await params(page)).points).toEqual(rows.map((row) => row.slice(1)));
}

/** A horizon that ends before the answer hides it, says when it is, and has a button that brings it back. */
async function shortenHorizon(page, random, where) {
  const { time, hit, contact } = await values(page);
  expect(hit ?? contact, where).toBe(1);
  await ask(page, "setParams", { horizon: time * (0.1 + 0.85 * random()) });
  const short = await values(page);
  expect(short.hit ?? short.contact, where).toBe(0);
  expectValues(short, { hiddenTime: time }, where);
  await page.getByRole("button", { name: /^Extend the horizon/ }).click();
  expectValues(await values(page), { time }, where);
}

async function saveAndReopen(page, name) {
  const [before, state] = [await ask(page, "getResult"), await ask(page, "getState")];
  const [file, link] = [await ask(page, "export", "json"), await ask(page, "export", "link")];
  await button(page, "Save").click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  for (const reopen of [
    () => reload(page),
    () => ask(page, "setState", file),
    () => ask(page, "setState", link),
  ]) {
    await reopen();
    await ask(page, "seek", state.time);
    expect(await params(page), name).toEqual(state.params);
    expect(await ask(page, "getResult"), name).toEqual(before);
  }
}

/** The first preset of each layout. Against the pointer, a duel is a layout of its own. */
async function presetsByLayout(page, scene) {
  const { presets } = (await catalogue(page)).find(({ name }) => name === scene);
  const found = new Map();
  for (const { name } of presets) {
    await ask(page, "load", scene, name);
    const { layout, path } = await params(page);
    const key = path === "pointer" ? path : layout;
    // Its game is shared with another tab, and has no settings.
    if (!found.has(key) && key !== "two-tabs") found.set(key, name);
  }
  return found;
}

for (const scene of SCENES) {
  test(`every ${scene} layout agrees with the library through each shared ability`, async ({ page }) => {
    test.setTimeout(400_000);
    await init();
    await open(page);
    const random = generator(SEED + SCENES.indexOf(scene));
    for (const [layout, preset] of await presetsByLayout(page, scene)) {
      const unit = 10 ** (6 * random() - 3);
      const where = `${preset}, in units of ${unit}`;
      await ask(page, "load", scene, preset);
      await changeUnits(page, scene, unit);
      await ask(page, "seek", 1);
      expectValues(
        await values(page),
        FROM_COPIED[scene](await copiedResult(page), await params(page)),
        where,
      );
      if (layout === "towers") {
        const towers = (await params(page)).towers.map((tower) => ({ ...tower, arc: 360 }));
        await ask(page, "setParams", { towers, health: 1, spacing: 100, turnRate: 0 });
      }
      if (scene === "aim") {
        await importPath(page, random, unit);
        const imported = await params(page);
        const expected = FROM_PARAMS[imported.layout](imported);
        expect(expected.hit ?? expected.destroyed, where).toBeGreaterThan(0);
        expectValues(await values(page), expected, where);
        expectValues(await values(page), FROM_COPIED.aim(await copiedResult(page), imported), where);
      } else {
        await expect(button(page, "Import a path…")).toBeHidden();
      }
      if ((scene === "aim" && layout !== "towers") || layout === "sweep")
        await shortenHorizon(page, random, where);
      await saveAndReopen(page, preset);
    }
  });
}
