import assert from "node:assert/strict";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium, expect } from "@playwright/test";
import { build } from "esbuild";
import { unzipSync } from "fflate";
import webpack from "webpack";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/static-server.js";
import { appWith, checkout, folder, run, SHOT, snapshot } from "./support.js";

const tool = (name) => join(checkout, "node_modules/.bin", name);

/** Packs what the build stage made. Some versions of npm run `prepare` despite --ignore-scripts. */
function pack() {
  const { path } = snapshot();
  run(path, ["cp", "-R", join(checkout, "pkg"), "pkg"]);
  run(path, ["npm", "pkg", "delete", "scripts.prepare"]);
  return join(path, run(path, ["npm", "pack", "--silent"]).stdout);
}

const app = appWith([pack()]);

async function openPage(context) {
  const browser = await chromium.launch(launchOptions());
  context.after(() => browser.close());
  return browser.newPage();
}

async function openRunningFigure(context, url) {
  const page = await openPage(context);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(url);
  const clock = async () => Number.parseFloat(await page.locator(".clock").textContent());
  await expect.poll(clock, { timeout: 30_000 }).toBeGreaterThan(0.1);
  return { page, asked };
}

test("the tarball aims in Node, where both entries load with no DOM", () => {
  assert.equal(run(app, ["node", "server.js"]).stdout, SHOT);
});

test("the classic script and each wasm can be reached by path", () => {
  const { resolve } = createRequire(join(app, "server.js"));
  for (const name of ["leadshot-embed.js", "leadshot-embed.wasm", "leadshot-embed.wasm.js"]) {
    assert.ok(existsSync(resolve(`leadshot/pkg/${name}`)), name);
  }
  assert.equal(resolve("leadshot/leadshot.wasm"), resolve("leadshot/pkg/leadshot.wasm"));
});

test("the published types stand alone, under both ways of resolving modules", () => {
  for (const module of ["nodenext", "preserve"]) {
    run(app, [tool("tsc"), "--strict", "--noEmit", "--target", "es2022", "--module", module, "typed.ts"]);
  }
});

/** Each bundles `entry` into the app's folder `name`, with a page. */
const BUNDLERS = {
  async vite(_entry, name) {
    run(app, [tool("vite"), "build", "--base", "./", "--outDir", name]);
  },
  async webpack(entry, name) {
    const output = { path: join(app, name) };
    const stats = await promisify(webpack)({
      mode: "production",
      context: app,
      entry: `./${entry}`,
      output,
      performance: false,
    });
    assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString("errors-warnings"));
    writePage(name);
  },
  async esbuild(entry, name, format = "iife") {
    const outfile = join(app, name, "main.js");
    await build({
      entryPoints: [join(app, entry)],
      bundle: true,
      format,
      outfile,
      jsx: "automatic",
      nodePaths: [join(checkout, "node_modules")],
      logLevel: "error",
    });
    writePage(name, format === "esm" ? 'type="module"' : "defer");
  },
  "esbuild-esm": (entry, name) => BUNDLERS.esbuild(entry, name, "esm"),
};

function writePage(name, kind = "defer") {
  const page = readFileSync(join(app, "index.html"), "utf8");
  writeFileSync(
    join(app, name, "index.html"),
    page.replace('type="module" src="./browser.js"', `${kind} src="main.js"`),
  );
}

async function openBundle(context, name) {
  const { url, close } = await serve(join(app, name));
  context.after(close);
  return openRunningFigure(context, url);
}

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`every entry works under ${name}`, async (context) => {
    await bundle("browser.js", name);
    const { page, asked } = await openBundle(context, name);
    await expect(page.locator("#shot")).toHaveText(SHOT);
    await expect(page.locator("#parts")).toHaveText("5 4 hit");
    const exported = page
      .locator("leadshot-figure")
      .evaluate(async (figure) => (await figure.export("svg")).text());
    assert.match(await exported, /^<svg/);
    // esbuild copies no files, so it needs the base64 copies.
    if (name.startsWith("esbuild")) return;
    assert.equal(asked.filter((address) => address.endsWith(".wasm")).length, 5);
  });
}

test("React's types know the element, and its props and listeners work", async (context) => {
  symlinkSync(join(checkout, "node_modules/@types"), join(app, "node_modules/@types"));
  const options = ["--target", "es2022", "--module", "preserve", "--jsx", "react-jsx"];
  run(app, [tool("tsc"), "--strict", "--noEmit", ...options, "react.tsx"]);
  await BUNDLERS.esbuild("react.tsx", "react");
  const { url, close } = await serve(join(app, "react"));
  context.after(close);
  const page = await openPage(context);
  await page.goto(url);
  await expect(page.locator("#shot output")).toHaveText("5", { timeout: 30_000 });
  await expect(page.locator("#shot").getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("the site's zip holds the licences, and an example that runs from a file", async (context) => {
  const unzipped = folder();
  const files = unzipSync(readFileSync(join(checkout, "dist/leadshot-embed.zip")));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(unzipped, name), bytes);
  for (const name of ["LICENSE-MIT", "LICENSE-APACHE", "leadshot-embed.wasm"]) assert.ok(files[name], name);
  await openRunningFigure(context, pathToFileURL(join(unzipped, "example.html")).href);
});
