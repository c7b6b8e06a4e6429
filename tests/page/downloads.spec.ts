// Which wasm files a page of figures fetches.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, choose, chooseScene, clock, notice, reload, sentence, started } from "./figure";
import { ask, SCRIPT, test } from "./host";
import { SCENES } from "./scenes";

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
  for (const preset of ["tower", "lob", "rifle", "mouse"])
    expect(await ask(page, "load", "aim", preset)).toBeUndefined();
  expect(fetched()).toEqual([single("weapons")]);
});

test("a term needs no second download, however it is set", RELEASE, async ({ page, host }) => {
  for (const [params, set] of [
    ['{"maxRange":9}', () => {}],
    ["{}", () => ask(page, "setParams", { maxRange: 9 })],
    ["{}", () => page.getByLabel("Range (0 is endless)", { exact: true }).fill("9")],
  ]) {
    const figure = `<leadshot-figure controls="maxRange" params='${params}'></leadshot-figure>`;
    const fetched = await visit(page, host, SCRIPT + figure);
    await set();
    await expect(sentence(page)).toContainText("No hit is within the range");
    const terms = {
      quadraticDrag: 0.001,
      mount: true,
      lifetime: 3,
      path: "bezier",
      vanish: true,
      pathRate: 2,
      space: true,
    };
    expect(await ask(page, "setParams", terms)).toBeUndefined();
    expect(fetched()).toEqual([single("aim")]);
  }
});

test(
  "the download follows from the layout, whichever preset it is set on",
  RELEASE,
  async ({ page, host }) => {
    for (const [preset, params, download, words] of [
      ["sine", { layout: "towers" }, "weapons", "The towers fire"],
      ["sine", { path: "pointer" }, "weapons", "You seem to be"],
      ["mouse", { path: "circle" }, "aim", "Hits after"],
      ["artillery", { layout: "cover" }, "cover", "arc"],
      ["cover", { layout: "duel" }, "aim", "Hits after"],
    ]) {
      const figure = `<leadshot-figure preset="${preset}" params='${JSON.stringify(params)}'></leadshot-figure>`;
      const fetched = await visit(page, host, SCRIPT + figure);
      await expect(sentence(page)).toContainText(words);
      const link = await ask(page, "export", "link");
      expect(fetched()).toEqual([single(download)]);
      const shared = await visit(page, host, `${SCRIPT}<leadshot-figure state="${link}"></leadshot-figure>`);
      expect(shared()).toEqual([single(download)]);
    }
  },
);

test(
  "the playground fetches what it first shows, and keeps its undo when it needs the rest",
  RELEASE,
  async ({ page }) => {
    const asked = [];
    page.on(
      "request",
      (request) => request.url().endsWith(".wasm") && asked.push(request.url().split("/").at(-1)),
    );
    await page.goto("./");
    await started(page);
    for (const speed of [150, 170]) await ask(page, "setParams", { speed });
    expect(asked.splice(0)).toEqual([single("aim")]);
    await chooseScene(page, "missile");
    expect(asked.splice(0)).toEqual([WHOLE]);
    for (const speed of [170, 150, 120]) {
      await button(page, "Undo").click();
      expect(await ask(page, "getState")).toMatchObject({ scene: "aim", params: { speed } });
    }
    await chooseScene(page, "missile");
    await reload(page);
    expect(asked).toEqual([single("missile")]);
  },
);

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

test(
  "a link outlasts a failed download, and a later choice outranks a slow one",
  RELEASE,
  async ({ page }) => {
    await page.goto("./");
    await started(page);
    let finish = () => {};
    const slow = new Promise((resolve) => {
      finish = resolve;
    });
    await page.route(`**/${WHOLE}*`, (route) => route.abort());
    await page.evaluate(() => location.assign("#scene=missile&preset=race"));
    await expect(notice(page)).toContainText("Check your connection");
    expect(page.url()).toContain("#scene=missile");
    await page.route(`**/${WHOLE}*`, (route) => slow.then(() => route.continue()));
    await page.locator('.scenes [value="collide"]').click();
    await expect(notice(page)).toContainText("Loading");
    await choose(page, "circle");
    finish();
    await expect(notice(page)).toBeEmpty();
    expect(await ask(page, "getState")).toMatchObject({ scene: "aim", preset: "circle" });
    await reload(page);
    expect(await ask(page, "getState")).toMatchObject({ scene: "missile", preset: "race" });
  },
);
