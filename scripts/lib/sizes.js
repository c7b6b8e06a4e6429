// Prints what a user downloads, gzipped, against its budget. Past the ceiling, the build fails.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

// A ceiling is a few percent above the size that docs/embedding.md states. Change the two together.
const DOWNLOADS = [
  { name: "library", stem: "pkg/leadshot", budget: 120, ceiling: 238 },
  { name: "embed", stem: "pkg/leadshot-embed", budget: 200, ceiling: 388 },
];

/** @param {string} file */
const kilobytes = (file) => gzipSync(readFileSync(file), { level: 9 }).length / 1000;

// A user's own tools may give a larger wasm, which should not stop their install.
const installing = process.env.npm_lifecycle_event === "prepare";

for (const { name, stem, budget, ceiling } of DOWNLOADS) {
  const [wasm, script] = [kilobytes(`${stem}.wasm`), kilobytes(`${stem}.js`)];
  const total = wasm + script;
  const parts = `wasm ${wasm.toFixed(1)}, script ${script.toFixed(1)}`;
  console.log(`${name}: ${total.toFixed(1)} kB gzipped (${parts}); budget ${budget}, ceiling ${ceiling}`);
  if (total > budget) console.log(`The ${name} is OVER its budget by ${(total - budget).toFixed(1)} kB.`);
  if (total > ceiling && !installing) {
    console.error(
      `The ${name} has grown past its ceiling. Shrink it, or raise that in scripts/lib/sizes.js.`,
    );
    process.exitCode = 1;
  }
}
