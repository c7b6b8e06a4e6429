import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { unzipSync } from "fflate";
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

const app = appWith(pack());

async function openRunningFigure(context, url) {
  const browser = await chromium.launch(launchOptions());
  context.after(() => browser.close());
  const page = await browser.newPage();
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

test("the classic script and its wasm can be reached by path", () => {
  const { resolve } = createRequire(join(app, "server.js"));
  for (const name of ["leadshot-embed.js", "leadshot-embed.wasm", "leadshot-embed.wasm.js"]) {
    assert.ok(existsSync(resolve(`leadshot/pkg/${name}`)), name);
  }
});

test("the published types stand alone, under both ways of resolving modules", () => {
  for (const module of ["nodenext", "preserve"]) {
    run(app, [tool("tsc"), "--strict", "--noEmit", "--target", "es2022", "--module", module, "typed.ts"]);
  }
});

test("a Vite build aims, and shows a running figure", async (context) => {
  run(app, [tool("vite"), "build", "--base", "./"]);
  const { url, close } = await serve(join(app, "dist"));
  context.after(close);
  const { page, asked } = await openRunningFigure(context, url);
  await expect(page.locator("#shot")).toHaveText(SHOT);
  assert.equal(asked.filter((address) => address.endsWith(".wasm")).length, 2);
  assert.ok(!asked.some((address) => address.includes("inline")), "the base64 copies are not downloaded");
});

test("the site's zip holds the licences, and an example that runs from a file", async (context) => {
  const unzipped = folder();
  const files = unzipSync(readFileSync(join(checkout, "dist/leadshot-embed.zip")));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(unzipped, name), bytes);
  for (const name of ["LICENSE-MIT", "LICENSE-APACHE", "leadshot-embed.wasm"]) assert.ok(files[name], name);
  await openRunningFigure(context, pathToFileURL(join(unzipped, "example.html")).href);
});
