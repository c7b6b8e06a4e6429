// Names a stripped wasm's functions by rank, for `wasm-opt --reorder-functions-by-name`. gzip finds repeats only in the
// last 32 kB, so each function is followed by the one that shares the most with what has just gone by.

import { appendFileSync, readFileSync } from "node:fs";

const [CODE_SECTION, FUNCTION_NAMES] = [10, 1];
/** A repeat is looked for in runs of so many bytes, within so many of the latest. */
const [RUN, WINDOW] = [5, 30_000];

const file = process.argv[2];
if (!file) throw new Error("Usage: rank-functions.js FILE.wasm");
const wasm = readFileSync(file);
let at = 8;

/** Reads an unsigned LEB128 number. */
function number() {
  for (let value = 0, shift = 0; ; shift += 7) {
    const byte = wasm.readUInt8(at++);
    value |= (byte & 127) << shift;
    if (byte < 128) return value;
  }
}

/** @returns {number[]} */
const leb128 = (/** @type {number} */ value) =>
  value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)];
const sized = (/** @type {number[]} */ bytes) => [...leb128(bytes.length), ...bytes];

while (wasm[at++] !== CODE_SECTION) at = number() + at;
number();
const functions = Array.from({ length: number() }, () => {
  const size = number();
  const runs = new Set(Array.from({ length: size - RUN }, (_, start) => wasm.readUIntLE(at + start, RUN)));
  at += size;
  return { size, runs, score: 0, rank: -1 };
});

/** Each run of bytes: the functions that have it, and how many of those are in the window. */
const runs = new Map();
for (const func of functions) {
  for (const run of func.runs)
    (runs.get(run) ?? runs.set(run, { owners: [], seen: 0 }).get(run)).owners.push(func);
}

/** Takes a function into the window or out of it. A rare run counts for more than a common one. */
function slide(/** @type {(typeof functions)[0]} */ func, /** @type {1 | -1} */ step) {
  for (const entry of [...func.runs].map((run) => runs.get(run))) {
    entry.seen += step;
    if (entry.seen !== Math.max(step, 0)) continue;
    for (const owner of entry.owners) owner.score += step / entry.owners.length;
  }
}

const share = (/** @type {(typeof functions)[0]} */ { score, runs, rank }) =>
  rank < 0 ? score / (runs.size + 1) : -1;
const recent = [];
for (let rank = 0; rank < functions.length; rank++) {
  const next = functions.reduce((best, func) => (share(func) > share(best) ? func : best));
  next.rank = rank;
  recent.push(next);
  slide(next, 1);
  while (recent.reduce((sum, { size }) => sum + size, 0) > WINDOW) slide(recent.shift() ?? next, -1);
}

const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(
  ({ kind }) => kind === "function",
);
const text = (/** @type {string} */ name) => sized([...Buffer.from(name)]);
const names = functions.flatMap(({ rank }, index) => [
  ...leb128(imported.length + index),
  ...text(String(rank).padStart(6, "0")),
]);
appendFileSync(
  file,
  Buffer.from([
    0,
    ...sized([...text("name"), FUNCTION_NAMES, ...sized([...leb128(functions.length), ...names])]),
  ]),
);
