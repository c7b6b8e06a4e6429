// What a user downloads from the release build, gzipped, beside its budget.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The playground's page, and the scripts, styles and icon that it names. */
const PLAYGROUND = [
  "index.html",
  ...[
    ...readFileSync("dist/index.html", "utf8").matchAll(/<(?:link|script)\b[^>]*?(?:href|src)="([^"]+)"/g),
  ].map((match) => match[1]),
].map((file) => `dist/${file}`);

/** @type {[name: string, script: string | string[], wasm: string, budgetInKilobytes?: number][]} */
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
  ["A page of pilots figures", "leadshot-embed", "leadshot-embed-pilots", 340],
  ["A page of `crowd`", "leadshot-embed", "leadshot-embed-crowd"],
  ["A page of pilots in three dimensions", "leadshot-embed", "leadshot-embed-space", 340],
  ["The playground's first page", PLAYGROUND, "leadshot-embed-aim", 320],
  ["A page of every scene", "leadshot-embed", "leadshot-embed"],
];

/** @param {string} file */
const kilobytes = (file) => gzipSync(readFileSync(file), { level: 9 }).length / 1000;
/** @param {number} size */
const written = (size) => `${size.toFixed(0)} kB`;

for (const [name, scripts, wasmStem, budget] of DOWNLOADS) {
  const files = Array.isArray(scripts) ? scripts : [`pkg/${scripts}.js`];
  const [wasm, script] = [
    kilobytes(`pkg/${wasmStem}.wasm`),
    files.reduce((sum, file) => sum + kilobytes(file), 0),
  ];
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
