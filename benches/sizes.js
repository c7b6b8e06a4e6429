// What a user downloads from the release build, gzipped, beside its budget.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @type {[name: string, script: string, wasm: string, budgetInKilobytes?: number][]} */
const DOWNLOADS = [
  ["`leadshot/aim`", "leadshot-aim", "leadshot-aim", 165],
  ["`leadshot/collide`", "leadshot-collide", "leadshot-collide", 135],
  ["`leadshot/missile`", "leadshot-missile", "leadshot-missile", 60],
  ["`leadshot`", "leadshot", "leadshot"],
  ["A page of duels", "leadshot-embed", "leadshot-embed-aim", 240],
  ["A page of `tower`, `lob`, `rifle` or `mouse`", "leadshot-embed", "leadshot-embed-weapons", 300],
  ["A page of `cover`", "leadshot-embed", "leadshot-embed-cover", 300],
  ["A page of missile figures", "leadshot-embed", "leadshot-embed-missile", 240],
  ["A page of collide figures", "leadshot-embed", "leadshot-embed-collide", 240],
  ["A page of pilots figures", "leadshot-embed", "leadshot-embed-pilots", 240],
  ["A page of every scene", "leadshot-embed", "leadshot-embed"],
];

/** @param {string} file */
const kilobytes = (file) => gzipSync(readFileSync(`pkg/${file}`), { level: 9 }).length / 1000;
/** @param {number} size */
const written = (size) => `${size.toFixed(0)} kB`;

for (const [name, scriptStem, wasmStem, budget] of DOWNLOADS) {
  const [wasm, script] = [kilobytes(`${wasmStem}.wasm`), kilobytes(`${scriptStem}.js`)];
  const total = wasm + script;
  const [peer, theirs, ratio, goal] = budget
    ? [
        "its budget",
        written(budget),
        `${(budget / total).toFixed(2)}×`,
        total > budget ? "1.00×, **missed**" : "1.00×",
      ]
    : ["–", "–", "–", "–"];
  const parts = `wasm ${written(wasm)}, script ${written(script)}`;
  console.log(`| ${[name, peer, written(total), theirs, ratio, goal, parts].join(" | ")} |`);
}
