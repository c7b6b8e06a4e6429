// Makes each panic in a wasm a bare trap, as wasm-snip does. A figure's download sets no hook that could show a panic's
// message, so the code that words one and the places that it would name are dead weight. Every check stays.

import { readFileSync, writeFileSync } from "node:fs";
import untyped from "binaryen";

/** The package's types put `Function` on a module, where it is not, and lack `getDataSegmentInfo`. */
const binaryen = /** @type {typeof untyped & Pick<untyped.Module, "Function">} */ (untyped);
/** @typedef {{ getDataSegmentInfo(segment: number): { offset: number, data: ArrayBuffer } }} WithSegments */

const PANICS = /::panicking::|_fail(ed)?(::|$)|::panic_already|raw_vec::(handle_error|capacity_overflow)/;
/** A `core::panic::Location` is the address and the length of a path, a line and a column. */
const LOCATION_BYTES = 16;

const file = process.argv[2];
if (!file) throw new Error("Usage: snip-panics.js FILE.wasm");
const wasm = /** @type {untyped.Module & WithSegments} */ (binaryen.readBinary(readFileSync(file)));
for (let index = 0; index < wasm.getNumFunctions(); index++) {
  const func = wasm.getFunctionByIndex(index);
  const { name, body } = binaryen.getFunctionInfo(func);
  if (body && /^<?(core|alloc|std)\b/.test(name) && PANICS.test(name))
    binaryen.Function.setBody(func, wasm.unreachable());
}
// The names are kept for the optimiser, which first orders functions by them.
binaryen.setDebugInfo(true);
const bytes = Buffer.from(wasm.emitBinary());

// Each location, and then its path, is zeroed among the constants.
const { offset, data } = wasm.getDataSegmentInfo(wasm.getDataSegmentByIndex(0));
const constants = Buffer.from(data);
const start = bytes.indexOf(constants);
for (let at = 0; at + LOCATION_BYTES <= constants.length; at += 4) {
  const [from, length] = [constants.readUInt32LE(at) - offset, constants.readUInt32LE(at + 4)];
  if (from < 0 || !/^[\w./-]+\.rs\0$/.test(constants.toString("latin1", from, from + length + 1))) continue;
  bytes.fill(0, start + at, start + at + LOCATION_BYTES).fill(0, start + from, start + from + length);
}
writeFileSync(file, bytes);
