// The reader's own code: grading it, and keeping it harmless.

import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { button, drag, handle, open, reload, sentence, spot } from "./figure";
import { ask, figure, SCRIPT, test, visit } from "./host";

test.use({ viewport: { width: 1280, height: 800 }, contextOptions: { reducedMotion: "reduce" } });

const AIM = 'scene="aim" preset="your-code"';
const FIGURE = `<leadshot-figure ${AIM}></leadshot-figure>`;
const editor = (page) => page.getByRole("textbox", { name: "Your code" });
const trouble = (page) => page.locator(".trouble");

async function run(page, code) {
  await ask(page, "setParams", { code });
  return ask(page, "run");
}

async function runStarter(page, label) {
  await page.getByLabel("Starter code").selectOption({ label });
  return (await ask(page, "run")).values;
}

test("each starter fails where it is known to", async ({ page, host }) => {
  test.slow();
  await visit(page, host, AIM);
  expect((await runStarter(page, "No lead")).hitRate).toBeLessThan(0.05);
  const quadratic = await runStarter(page, "The textbook quadratic");
  expect(quadratic).toMatchObject({ straightRate: 1, fasterRate: 1, pointBlankRate: 1, equalSpeedsRate: 0 });
  expect(quadratic.nans).toBeGreaterThan(50);
  const steps = await runStarter(page, "Five fixed-point steps");
  expect([steps.fasterRate < 0.3, steps.straightRate > 0.5, steps.wastedShots]).toEqual([true, true, 50]);
  const golden = await runStarter(page, "Golden section");
  expect([golden.straightRate, golden.wastedShots, golden.lateHits > 0]).toEqual([1, 0, true]);
  await ask(page, "load", "missile", "your-code");
  expect((await runStarter(page, "Pure pursuit")).insideTurnRate).toBeLessThan(0.5);
  const proportional = await runStarter(page, "Proportional navigation");
  expect([proportional.straightRate > 0.9, proportional.facingAwayRate < 1]).toEqual([true, true]);
});

test("a reader runs, drags, looks at a failure and maps them all", async ({ page }) => {
  await open(page, "aim", "your-code");
  await page.getByLabel("Starter code").selectOption({ label: "The textbook quadratic" });
  await button(page, "Run").click();
  await expect(sentence(page)).toContainText(/Your shot hits after.*of the 250 cases/, { timeout: 15_000 });
  const before = (await ask(page, "getResult")).values.yourTime;
  await drag(page, await spot(handle(page, "shooter")), 70, 20);
  const { values } = await ask(page, "getResult");
  expect(values.yourTime).toBeGreaterThan(before);
  expect(values.yourTime).toBeCloseTo(values.time, 6);
  await page.getByRole("row", { name: "Equal speeds" }).getByRole("button", { name: "NaN" }).click();
  await expect(sentence(page)).toContainText("divides by zero");
  await expect(page.locator(".lesson")).toHaveAttribute(
    "href",
    /guide\/aiming.html#when-the-speeds-are-equal/,
  );
  await page.getByLabel("Map failures").check();
  expect((await ask(page, "getResult")).values.mapFailing).toBeGreaterThan(0.2);
  await expectAccessible(page);
});

test("an answer of the wrong type is called that, whatever the case", async ({ page, host }) => {
  test.slow();
  await visit(page, host, AIM);
  for (const [scene, code, cause] of [
    [
      "aim",
      "function aim() { return; }",
      /undefined, as a bare or missing “return” does.*or null for no shot\. In all/,
    ],
    ["aim", "function aim() { return 1.2 }", /a bare number, 1.2\. It must return a direction/],
    ["aim", "function aim() { return [1, 2] }", /an array\. It must return a direction/],
    ["aim", "async function aim() { return null }", /an async function/],
    ["aim", "function aim() { return { x: 1, y: '2' } }", /whose y is not a number/],
    [
      "missile",
      "function steer() { return 0.5 }",
      /a bare number, 0.5\. It must return an object, { turn, boost }/,
    ],
    ["missile", "function steer() { return { angle: 1 } }", /which has no turn/],
  ]) {
    await ask(page, "load", scene, "your-code");
    expect((await run(page, code)).sentence).toMatch(cause);
    await page.getByRole("button", { name: "50 wrong type" }).nth(2).click();
    expect((await ask(page, "getResult")).sentence).toMatch(cause);
  }
});

test("a pressed fault scrolls the stage and its sentence into view", async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, host, `${AIM} grow`);
  await ask(page, "run");
  const fault = page.getByRole("row", { name: "Point-blank" }).getByRole("button");
  await fault.scrollIntoViewIfNeeded();
  await expect(page.locator(".stage")).not.toBeInViewport({ ratio: 0.5 });
  await fault.click();
  for (const part of [".stage", ".sentence"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("the guide's exercises fail as they are set, and can be passed as they say", async ({ page }) => {
  test.slow();
  const range = "Math.hypot(x, y)";
  const ladders = {
    aiming: [
      ["t = 0;", "t = (-b - Math.sqrt(b * b - 4 * a * c)) / (2 * a);", (it) => it.straightRate === 1],
      [
        "(-b - root) / (2 * a);",
        "(2 * c) / (root - b); if (!(t > 0)) return null;",
        (it) => it.equalSpeedsRate === 1 && it.nans === 0,
      ],
      [
        "t += 0.5;",
        "t += gap / (4 * speed);",
        (it) => it.hitRate === 1 && it.wastedShots + it.lateHits === 0,
      ],
    ],
    missiles: [
      [
        "10 * bearing",
        "10 * Math.atan2(Math.sin(bearing), Math.cos(bearing))",
        (it) => it.yourTime < 1.7 && it.straightRate === 1,
      ],
      ["false;", `${range} < 200 * Math.abs(Math.sin(bearing));`, (it) => it.insideTurnRate >= 0.9],
      [
        /t = 0;(.*)boost: false/s,
        "t = Math.hypot(target.position.x - position.x, target.position.y - position.y) / speed;$1boost: Math.abs(bearing) < 0.2",
        (it) => it.hitRate >= 0.9,
      ],
    ],
  };
  for (const [chapter, ladder] of Object.entries(ladders)) {
    await page.goto(`guide/${chapter}.html`);
    for (const [index, [blank, answer, passes]] of ladder.entries()) {
      const exercise = page.locator('[preset="your-code"]').nth(index);
      const { code } = await exercise.evaluate((element) => element.getParams());
      for (const [text, expected] of [
        [code, false],
        [code.replace(blank, answer), true],
      ]) {
        await exercise.evaluate((element, code) => element.setParams({ code }), text);
        const { values } = await exercise.evaluate((element) => element.run());
        expect.soft(passes(values), `${chapter} ${index}: ${JSON.stringify(values)}`).toBe(expected);
      }
    }
  }
});

test("code typed in the guide outlasts a reload, in its own exercise, until Reset", async ({ page }) => {
  test.slow();
  const exercise = (index) => page.locator('[preset="your-code"]').nth(index);
  const codeOf = async (index) => (await exercise(index).evaluate((element) => element.getParams())).code;
  await page.goto("guide/missiles.html");
  const set = [await codeOf(0), await codeOf(1)];
  await editor(exercise(1)).press("Control+End");
  await page.keyboard.type("// <b>mine</b>");
  await page.reload();
  expect([await codeOf(0), await codeOf(1)]).toEqual([set[0], `${set[1]}// <b>mine</b>`]);
  await expect(sentence(exercise(1))).toContainText("has not run");
  await page.goto("guide/aiming.html");
  expect(await codeOf(1)).not.toContain("mine");
  await page.goBack();
  expect(await codeOf(1)).toContain("mine");
  await button(exercise(1), "Reset").click();
  await page.reload();
  expect(await codeOf(1)).toBe(set[1]);
});

test("each exercise of the guide has an id of its own, to be stored under", () => {
  const pages = readdirSync("www/guide").filter((name) => name.endsWith(".html"));
  const ids = pages.flatMap((name) => {
    const html = readFileSync(`www/guide/${name}`, "utf8");
    const tags = html.match(/<leadshot-figure[^>]*preset="your-code"/g) ?? [];
    if (tags.length) expect(html).toContain('src="exercises.js"');
    return tags.map((tag) => / id="(.+?)"/.exec(tag)?.[1]);
  });
  expect(ids.length).toBeGreaterThan(0);
  expect([...new Set(ids)].filter(Boolean)).toEqual(ids);
});

test("undo and redo in the editor go through whole programs, across a starter", async ({ page, host }) => {
  await visit(page, host, AIM);
  await expect(editor(page)).toHaveValue(/function/);
  const versions = [await editor(page).inputValue()];
  const type = async (text) => {
    await editor(page).press("Control+Home");
    await page.keyboard.insertText(text);
    versions.push(await editor(page).inputValue());
  };
  await type("// mine ");
  await page.getByLabel("Starter code").selectOption({ label: "Golden section" });
  await expect(editor(page)).not.toHaveValue(/mine/);
  versions.push(await editor(page).inputValue());
  await type("// more ");
  for (const [key, order] of [
    ["Control+z", [2, 1, 0, 0]],
    ["Control+Shift+z", [1, 2, 3, 3]],
  ]) {
    for (const index of order) {
      await editor(page).press(key);
      await expect(editor(page)).toHaveValue(versions[index]);
      expect((await ask(page, "getParams")).code).toBe(versions[index]);
    }
  }
  // The caret goes to the change.
  expect(await editor(page).evaluate((input) => input.selectionStart)).toBe("// more ".length);
  await page.keyboard.insertText("x".repeat(50_001));
  await expect(trouble(page)).toContainText("50000");
  await editor(page).press("Control+z");
  await expect(editor(page)).toHaveValue(versions[3]);
  await expect(trouble(page)).toBeEmpty();
});

test("every section that a failure points to is in the guide", () => {
  for (const [source, chapter] of [
    ["aim/exercise/mistakes.rs", "aiming"],
    ["missile/exercise/mistakes.rs", "missiles"],
  ]) {
    const sections = readFileSync(`src/scene/${source}`, "utf8").match(/"[a-z]+(-[a-z]+)+"/g);
    expect(sections.length).toBeGreaterThan(4);
    for (const id of sections)
      expect(readFileSync(`www/guide/${chapter}.html`, "utf8")).toContain(`id=${id}`);
  }
});

test("a flight keeps its own variables, and at(t) is the stage's own path", async ({ page, host }) => {
  await visit(page, host, `${AIM} params='{"path":"formula","x":"7 + t^2","y":"3"}'`);
  const probe = "function aim({ at, position }) { if (position.x === 7) throw at(1000).x; return null }";
  expect((await run(page, probe)).sentence).toContain("1000007");
  await ask(page, "load", "missile", "your-code");
  const counter = `let calls = 0;
    function steer({ fuel, dt }) { return { turn: Math.abs(8 - fuel - calls++ * dt) < 1e-9 ? 0 : NaN } }`;
  expect((await run(page, counter)).values).toMatchObject({ nans: 0, throws: 0 });
});

test("code from a link, a file or storage waits for Run", async ({ page }) => {
  const code = 'console.log("ran"); function aim() { return null }';
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await open(page, "aim", "your-code");
  await editor(page).fill(code);
  await editor(page).blur();
  const [link, file] = [await ask(page, "export", "link"), await ask(page, "export", "json")];
  for (const opening of [
    () => reload(page),
    () => ask(page, "setState", link),
    () => ask(page, "setState", file),
  ]) {
    await opening();
    await expect(editor(page)).toHaveValue(code);
    await drag(page, await spot(handle(page, "shooter")), 20, 20);
    expect((await ask(page, "getResult")).sentence).toContain("has not run");
    await expect(page.locator("iframe")).toHaveCount(0);
  }
  expect(logged).toEqual([]);
  expect((await ask(page, "run")).values.hitRate).toBe(0);
  await expect.poll(() => logged).toContain("ran");
  await ask(page, "setState", link);
  expect((await ask(page, "getResult")).sentence).toContain("has not run");
});

test("the code reaches no network, page, storage or cookie", async ({ page, host }) => {
  const { url, asked } = await host(SCRIPT + FIGURE);
  await page.goto(url);
  const probe = `const address = "${url}leak";
    const attempts = {
      fetch: () => void fetch(address, { mode: "no-cors" }).catch(() => {}),
      socket: () => void new WebSocket(address.replace("http", "ws")),
      events: () => void new EventSource(address),
      module: () => void import(address).catch(() => {}),
      worker: () => void new Worker(URL.createObjectURL(new Blob(["fetch('" + address + "').catch(() => {})"]))),
      script: () => importScripts(address) ?? true,
      request() { const it = new XMLHttpRequest(); it.open("GET", address, false); it.send(); return true },
      page: () => parent, cookie: () => document.cookie, local: () => localStorage,
      database: () => indexedDB.open("x"), cache: () => caches,
    };
    const reached = self.reached ??= Object.keys(attempts).filter((name) => { try { return attempts[name]() } catch {} });
    function aim() { throw origin + " reached [" + reached + "]" }`;
  expect((await run(page, probe)).error).toContain("null reached []");
  await page.waitForTimeout(500);
  expect(asked).not.toContain("leak");
  await expect(page.locator("iframe")).toHaveAttribute("sandbox", "allow-scripts");
});

test("an endless loop is stopped, and the page goes on meanwhile", async ({ page, host }) => {
  await visit(page, host, AIM);
  await ask(page, "play");
  for (const code of ["function aim() { for (;;); }", "for (;;);"]) {
    await ask(page, "setParams", { code });
    const outcome = await figure(page).evaluate(async (element) => {
      let beats = 0;
      const timer = setInterval(() => beats++, 20);
      const message = await element.run().catch((error) => error.message);
      clearInterval(timer);
      return { message, isAlive: beats > 10 };
    });
    expect(outcome).toEqual({ message: expect.stringContaining("ran for 2 seconds"), isAlive: true });
    await expect(trouble(page)).toContainText("endless loop");
  }
  expect((await run(page, "function aim() { return null }")).values.refusals).toBe(250);
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("errors show at their line, as text", async ({ page, host }) => {
  await visit(page, host, AIM);
  for (const [code, message, line] of [
    ["function aim() {\n  return 1 +;\n}", /^Line 2: SyntaxError/, "return 1 +;"],
    ["function aim() {}\n}\nfunction other() {", /^Line 2: SyntaxError/, "}"],
    ["\n\nfunction aim() {\n  throw new Error('<img src=x>');\n}", /^Line 4: Error: <img src=x>$/, /throw/],
    ["const a = 1;\nmissing();", /^Line 2: ReferenceError/, "missing();"],
    ["function shoot() {}", /must define a function named aim/],
  ]) {
    expect((await run(page, code)).error).toMatch(message);
    await expect(trouble(page)).toHaveText(message);
    await expect(page.locator(".marked")).toHaveText(line ? [line] : []);
  }
  await expect(page.locator("img")).toHaveCount(0);
  expect((await ask(page, "setParams", { code: " ".repeat(50_001) })).error).toContain("50000");
  await ask(page, "load", "aim", "sine");
  expect((await ask(page, "run")).error).toContain("your-code");
  await expect(editor(page)).toBeHidden();
});

test("whatever it returns or forges is checked", async ({ page, host }) => {
  await visit(page, host, AIM);
  for (const value of [
    "undefined",
    "'north'",
    "{ x: '1', y: 2 }",
    "{ x: 1n, y: 1 / 0 }",
    "Promise.resolve()",
  ]) {
    expect((await run(page, `function aim() { return ${value} }`)).values.nans, value).toBe(300);
  }
  const forger = `const send = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function () { send.call(this, [{ hitRate: 1, moves: "x" }]) };
    function aim() { return null }`;
  expect((await run(page, forger)).error).toContain("no usable answer");
});

test("a page's policy is obeyed, and what it lacks is named", async ({ page, host }) => {
  test.slow();
  const [hash] = readFileSync("docs/exercises.md", "utf8").match(/'sha256-[^']+'/);
  const base = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const trusted = "require-trusted-types-for 'script'";
  const lenient = `<script>trustedTypes.createPolicy("default", { createHTML: String, createScript: String, createScriptURL: String })</script>`;
  for (const [policy, script, lack] of [
    [`${base} ${hash}; worker-src blob:`, SCRIPT],
    [`${base} 'nonce-abc'; worker-src blob:`, SCRIPT.replace(">", ' nonce="abc">')],
    [`${base}; worker-src blob:`, SCRIPT, `add ${hash} to script-src`],
    [`${base} ${hash}`, SCRIPT, "add blob: to worker-src"],
    [`${base}; script-src-elem 'self' ${hash}; worker-src blob:`, SCRIPT],
    [`${base} ${hash}; script-src-elem 'self'; worker-src blob:`, SCRIPT, `add ${hash} to script-src-elem.`],
    ["default-src 'self' 'wasm-unsafe-eval'; worker-src blob:", SCRIPT, `add ${hash} to default-src.`],
    ["script-src-elem 127.0.0.1:*/blog/leadshot-embed.js", SCRIPT, "embed-code.js to script-src-elem."],
    [trusted, SCRIPT, "leave out require-trusted-types-for"],
    [trusted, lenient + SCRIPT, "leave out require-trusted-types-for"],
  ]) {
    const { url } = await host(script + FIGURE, { headers: { "content-security-policy": policy } });
    await page.goto(url);
    const { error, values } = await ask(page, "run");
    if (!lack) expect(values?.cases, error).toBe(300);
    else {
      expect.soft(error, policy).toContain(lack);
      await expect.soft(page.getByRole("alert").filter({ hasText: lack }), policy).toBeVisible();
      await expect.soft(page.getByText("Check your connection")).toHaveCount(0);
    }
  }
});

test("the editor is fetched only for an exercise", async ({ page, host }) => {
  const { url, asked } = await host(`${SCRIPT}<leadshot-figure></leadshot-figure>`);
  const scripts = () => asked.filter((name) => name.endsWith(".js"));
  await page.goto(url);
  await ask(page, "getResult");
  expect(scripts()).toEqual(["leadshot-embed.js"]);
  await ask(page, "load", "missile", "your-code");
  expect((await ask(page, "run")).values.cases).toBe(250);
  await expect(page.locator(".lesson")).toHaveCount(1);
  expect(scripts()).toEqual(["leadshot-embed.js", "leadshot-embed-code.js"]);
});

test("a script that the host lacks is named, and the figure goes on", async ({ page, host }) => {
  const missing = ["leadshot-embed-code.js", "leadshot-embed-export.js"];
  await page.goto((await host(SCRIPT + FIGURE, { missing })).url);
  await expect(page.locator(".failure details")).toContainText("leadshot-embed-code.js did not load. Put it");
  expect((await ask(page, "run")).error).toContain("leadshot-embed-code.js did not load");
  await ask(page, "load", "aim", "sine");
  expect((await ask(page, "export", "svg")).error).toContain("leadshot-embed-export.js did not load");
  expect((await ask(page, "getResult")).values.time).toBeGreaterThan(0);
});

test("a failed download of the editor is put to a reader plainly, and tried again", async ({
  page,
  host,
}) => {
  const listen = `<script>document.querySelector("leadshot-figure").addEventListener("error", ({ detail }) => (window.told = detail.message))</script>`;
  for (const pressed of [true, false]) {
    const missing = ["leadshot-embed-code.js"];
    await page.goto((await host(SCRIPT + FIGURE + listen, { missing })).url);
    await expect(page.locator(".failure")).toContainText("The editor could not be loaded");
    expect(await page.locator(".failure").innerText()).not.toContain(".js");
    expect(await page.evaluate(() => window.told)).toContain("leadshot-embed-code.js did not load");
    missing.length = 0;
    if (pressed) await button(page, "Try again").dispatchEvent("click");
    await expect(editor(page)).toBeVisible({ timeout: 10_000 });
    await expect(page.locator(".failure")).toBeEmpty();
  }
});

test("an exported page grades code and exports again, with no other file", async ({ page, host }) => {
  await visit(page, host, AIM);
  for (const generation of ["first", "second"]) {
    const { url, asked } = await host(await ask(page, "export", "html"));
    await page.goto(url);
    expect((await ask(page, "run")).values?.cases, generation).toBe(300);
    expect(await ask(page, "export", "svg")).toContain("<svg");
    expect(asked.filter((name) => name.startsWith("leadshot"))).toEqual([]);
  }
});
