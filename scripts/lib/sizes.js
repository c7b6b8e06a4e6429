// Prints what a user downloads, gzipped. Past its budget, the build fails.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @type {[name: string, script: string, wasm: string, budget: number][]} */
const DOWNLOADS = [
  ["leadshot/missile", "leadshot-missile", "leadshot-missile", 60],
  ["An aim figure", "leadshot-embed", "leadshot-embed-aim", 200],
  ["An aim figure of weapons", "leadshot-embed", "leadshot-embed-weapons", 200],
  ["A missile figure", "leadshot-embed", "leadshot-embed-missile", 240],
  ["A collide figure", "leadshot-embed", "leadshot-embed-collide", 240],
  // These have only a ceiling, a few percent above the size that docs/downloads.md states.
  // The first three are over their budgets, which that page gives too.
  ["leadshot/collide", "leadshot-collide", "leadshot-collide", 124],
  ["A pilots figure", "leadshot-embed", "leadshot-embed-pilots", 290],
  ["leadshot/aim", "leadshot-aim", "leadshot-aim", 156],
  ["leadshot", "leadshot", "leadshot", 386],
  ["Every scene", "leadshot-embed", "leadshot-embed", 606],
];

/** @param {string} file */
const kilobytes = (file) => gzipSync(readFileSync(`pkg/${file}`), { level: 9 }).length / 1000;

// A user's own tools may give a larger wasm, which should not stop their install.
const installing = process.env.npm_lifecycle_event === "prepare";

for (const [name, scriptStem, wasmStem, budget] of DOWNLOADS) {
  const [wasm, script] = [kilobytes(`${wasmStem}.wasm`), kilobytes(`${scriptStem}.js`)];
  const total = wasm + script;
  const parts = `wasm ${wasm.toFixed(1)}, script ${script.toFixed(1)}`;
  console.log(`${name}: ${total.toFixed(1)} kB gzipped (${parts}), of at most ${budget}`);
  if (total > budget && !installing) {
    console.error(`${name} is over by ${(total - budget).toFixed(1)} kB.`);
    process.exitCode = 1;
  }
}
