// Prints what a user downloads, gzipped, and how far that is past the budget.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const DOWNLOADS = [
  { name: "library", stem: "pkg/leadshot", budget: 120 },
  { name: "embed", stem: "pkg/leadshot-embed", budget: 200 },
];

/** @param {string} file */
const kilobytes = (file) => gzipSync(readFileSync(file), { level: 9 }).length / 1000;

for (const { name, stem, budget } of DOWNLOADS) {
  const [wasm, script] = [kilobytes(`${stem}.wasm`), kilobytes(`${stem}.js`)];
  const total = wasm + script;
  const parts = `wasm ${wasm.toFixed(1)}, script ${script.toFixed(1)}`;
  console.log(`${name}: ${total.toFixed(1)} kB gzipped (${parts}), of a budget of ${budget}`);
  if (total > budget) console.log(`The ${name} is OVER its budget by ${(total - budget).toFixed(1)} kB.`);
}
