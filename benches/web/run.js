// Runs the browser's benchmarks in Chromium, and prints their rows. Arguments choose the groups.

import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/static-server.js";

const SITE = "target/bench-site";
const chosen = process.argv.slice(2);

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 1e-6) return `${(seconds * 1e9).toFixed(0)} ns`;
  return seconds < 1e-3 ? `${(seconds * 1e6).toFixed(2)} µs` : `${(seconds * 1e3).toFixed(2)} ms`;
}

await mkdir(SITE, { recursive: true });
await build({
  entryPoints: ["benches/web/page.ts"],
  outdir: SITE,
  bundle: true,
  format: "esm",
  logLevel: "error",
});
for (const name of ["leadshot.wasm", "leadshot-embed.js", "leadshot-embed.wasm"])
  await copyFile(`pkg/${name}`, `${SITE}/${name}`);
await writeFile(
  `${SITE}/index.html`,
  '<!doctype html><script src="leadshot-embed.js"></script><script type="module" src="page.js"></script>',
);

const [site, browser] = [await serve(SITE), await chromium.launch(launchOptions())];
try {
  for (const group of ["batch", "towers", "sweeping", "swarm"].filter(
    (name) => chosen.length === 0 || chosen.includes(name),
  )) {
    const page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
    await page.goto(site.url);
    for (const { work, peer, times, goal, answers } of await page.evaluate(
      (name) => benchmark(name),
      group,
    )) {
      const ratio = times[1] / times[0];
      const reach = goal ? `${goal.toFixed(2)}×${ratio < goal ? ", **missed**" : ""}` : "–";
      console.log(
        `| ${[work, peer, ...times.map(duration), `${ratio.toFixed(2)}×`, reach, answers].join(" | ")} |`,
      );
    }
    await page.close();
  }
} finally {
  await browser.close();
  site.close();
}
