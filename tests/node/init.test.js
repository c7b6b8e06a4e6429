// `init()` in each kind of host.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { BUILT, CONDITIONS } from "../../scripts/lib/built.js";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/static-server.js";
import { crossing } from "./support.js";

const pkg = join(BUILT, "pkg");
const wasm = join(pkg, "leadshot.wasm");
const folder = mkdtempSync(join(tmpdir(), "leadshot-"));
after(() => rmSync(folder, { recursive: true }));

let copies = 0;
const unloaded = () => import(`${import.meta.resolve("leadshot")}?copy=${copies++}`);

const GAME = `import { init, aim } from "leadshot";
  init().then(() => console.log("time " + aim(${JSON.stringify(crossing())}).time));`;

const bundle = (outfile, options) =>
  build({
    stdin: { contents: GAME, resolveDir: pkg },
    bundle: true,
    conditions: CONDITIONS,
    outfile,
    logLevel: "error",
    ...options,
  });

test("a call before init says what to do, and init may be called again", async () => {
  const { aim, init, Path } = await unloaded();
  assert.throws(() => aim(crossing()), /await init\(\)/);
  assert.throws(() => new Path(crossing().target), /await init\(\)/);
  await Promise.all([init(), init()]);
  const target = new Path(crossing().target);
  await init();
  assert.equal(aim(crossing({ target })).time, 5);
});

test("init takes bytes, a response, a path or an address, and may be retried", async (t) => {
  const server = await serve(pkg);
  t.after(server.close);
  const bytes = readFileSync(wasm);
  const address = `${server.url}leadshot.wasm`;
  const compiled = new WebAssembly.Module(bytes);
  for (const source of [
    compiled,
    bytes,
    new Response(bytes),
    wasm,
    pathToFileURL(wasm),
    address,
    fetch(address),
  ]) {
    const { aim, init } = await unloaded();
    await assert.rejects(init(`${server.url}elsewhere.wasm`), /elsewhere\.wasm answered with status 404/);
    await init(source);
    assert.equal(aim(crossing()).time, 5);
  }
});

test("a wasm of another build is refused by name", async () => {
  const other = readFileSync(wasm).fill("x", readFileSync(wasm).length - 1);
  await assert.rejects((await unloaded()).init(other), /from another release than this script/);
});

test("running out of memory says so, and freeing makes room", () => {
  const script = `import { Collider, init } from "leadshot";
    await init();
    const parts = Array.from({ length: 500 }, (_, x) => ({ kind: "sphere", center: [x, 0], radius: 1 }));
    const kept = [];
    try { for (;;) kept.push(new Collider(parts)); } catch (error) { console.log(error.message); }
    for (const collider of kept) collider.free();
    console.log(new Collider(parts) instanceof Collider);`;
  const flags = ["--wasm-max-mem-pages=200", "--input-type=module", "--eval", script];
  assert.match(
    execFileSync(process.execPath, flags, { encoding: "utf8", cwd: pkg }),
    /ran out of memory.*\ntrue/,
  );
});

test("a bundle for Node works without the wasm file", async () => {
  const file = join(folder, "game.cjs");
  await bundle(file, { platform: "node", format: "cjs" });
  assert.equal(execFileSync(process.execPath, [file], { encoding: "utf8" }), "time 5\n");
});

test("in a browser: by import map with any MIME type, and bundled", async (t) => {
  cpSync(pkg, join(folder, "pkg"), { recursive: true });
  const map = JSON.stringify({ imports: { leadshot: "./pkg/leadshot.js" } });
  const mapped = `<script type="importmap">${map}</script><script type="module">${GAME}</script>`;
  writeFileSync(join(folder, "mapped.html"), mapped);
  writeFileSync(join(folder, "bundled.html"), `<script type="module" src="game.js"></script>`);
  await bundle(join(folder, "game.js"), { format: "esm", minify: true });

  const browser = await chromium.launch(launchOptions());
  t.after(() => browser.close());
  for (const [file, types] of [
    ["mapped.html"],
    ["mapped.html", { ".wasm": "text/plain" }],
    ["bundled.html"],
  ]) {
    const server = await serve(folder, types);
    t.after(server.close);
    const page = await browser.newPage();
    page.on("request", (request) => assert.doesNotMatch(request.url(), /inline|embed/));
    const printed = page.waitForEvent("console", (message) => message.type() === "log");
    await page.goto(server.url + file);
    assert.equal((await printed).text(), "time 5");
  }
});
