// Which wasm files a page of figures fetches.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { clock, sentence } from "./figure";
import { ask, SCRIPT, test } from "./host";
import { SCENES, WEAPONS } from "./scenes";

const RELEASE = { tag: "@release" };
const WHOLE = "leadshot-embed.wasm";
const single = (scene) => `leadshot-embed-${scene}.wasm`;
const figures = (...scenes) =>
  scenes.map((scene) => `<leadshot-figure scene="${scene}"></leadshot-figure>`).join("");

/** Opens the page and starts every figure. Returns a function that lists the wasm files asked for so far. */
async function visit(page, host, body, quirks) {
  const { url, asked } = await host(body, quirks);
  await page.goto(url);
  await page.locator("leadshot-figure").evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
  return () => asked.filter((name) => name.includes(".wasm")).sort();
}

test(
  "a page of one scene's figures fetches that scene alone, and opens its other presets",
  RELEASE,
  async ({ page, host }) => {
    for (const [scene, preset] of Object.entries({
      aim: "wind",
      missile: "race",
      collide: "space",
      pilots: "ring",
    })) {
      const fetched = await visit(page, host, SCRIPT + figures(scene, scene));
      expect(await ask(page, "load", scene, preset)).toBeUndefined();
      expect(fetched()).toEqual([single(scene)]);
    }
  },
);

test(
  "a world's snapshot comes with the whole, and the figure goes on as it was",
  RELEASE,
  async ({ page, host }) => {
    const fetched = await visit(
      page,
      host,
      `${SCRIPT}<leadshot-figure scene="pilots" autoplay="false"></leadshot-figure>`,
    );
    await ask(page, "seek", 3);
    const result = await ask(page, "getResult");
    expect(await ask(page, "export", "javascript")).toContain("World.restore");
    expect(await ask(page, "getResult")).toEqual(result);
    expect(fetched()).toEqual([single("pilots"), WHOLE]);
  },
);

test("the aim scene's other presets have a download of their own", RELEASE, async ({ page, host }) => {
  const fetched = await visit(page, host, `${SCRIPT}<leadshot-figure preset="tower"></leadshot-figure>`);
  for (const preset of WEAPONS) expect(await ask(page, "load", "aim", preset)).toBeUndefined();
  expect(fetched()).toEqual([single("weapons")]);
});

test("a term that a download lacks brings the whole, however it is set", RELEASE, async ({ page, host }) => {
  for (const [params, set] of [
    ['{"maxRange":9}', () => {}],
    ["{}", () => ask(page, "setParams", { maxRange: 9 })],
    ["{}", () => page.getByLabel("Range (0 is endless)", { exact: true }).fill("9")],
  ]) {
    const figure = `<leadshot-figure controls="maxRange" params='${params}'></leadshot-figure>`;
    const fetched = await visit(page, host, SCRIPT + figure);
    await set();
    await expect(sentence(page)).toContainText("No hit is within the range");
    expect(fetched()).toEqual([single("aim"), WHOLE]);
  }
});

test("a saved state names its scene", RELEASE, async ({ page, host }) => {
  const link = readFileSync("tests/fixtures/collide-1.link", "utf8").trim();
  const fetched = await visit(page, host, `${SCRIPT}<leadshot-figure state="${link}"></leadshot-figure>`);
  expect(fetched()).toEqual([single("collide")]);
});

test("two scenes come singly, and all four as the whole", RELEASE, async ({ page, host }) => {
  const few = await visit(page, host, SCRIPT + figures("missile", "collide"));
  expect(few()).toEqual([single("collide"), single("missile")]);
  expect((await visit(page, host, SCRIPT + figures(...SCENES)))()).toEqual([WHOLE]);
});

test("a host with no wasm but the whole shows every scene", async ({ page, host }) => {
  for (const scene of SCENES) {
    await visit(page, host, SCRIPT + figures(scene), { missing: [...SCENES.map(single), `${WHOLE}.js`] });
    await expect.poll(() => clock(page)).toBeGreaterThan(0);
    expect(await ask(page, "export", "rust")).toContain("fn main");
  }
  const told = SCRIPT.replace(">", ' data-scenes="all">');
  expect((await visit(page, host, told + figures("aim")))()).toEqual([WHOLE]);
});

test("a figure that moves on to another scene keeps its past", RELEASE, async ({ page, host }) => {
  const figure = `<leadshot-figure preset="sine" params='{"speed":200}' labels='{"Target":"Duck"}'></leadshot-figure>`;
  const fetched = await visit(page, host, SCRIPT + figure);
  await ask(page, "setParams", { a: 5 });
  expect((await ask(page, "load", "misile")).error).toContain('did you mean "missile"');
  await ask(page, "load", "missile", "race");
  await expect(sentence(page)).toContainText("Intercept is first");
  await expect(page.locator(".legend")).toContainText("Duck");
  await expect.poll(() => clock(page)).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Undo" }).click();
  expect(await ask(page, "getParams")).toMatchObject({ speed: 200, a: 5 });
  await ask(page, "reset");
  expect(await ask(page, "getParams")).toMatchObject({ speed: 200, a: 70 });
  expect(fetched()).toEqual([single("aim"), WHOLE]);
});
