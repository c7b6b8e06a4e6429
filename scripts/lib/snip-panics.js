// Makes each panic in a wasm a bare trap, as wasm-snip does. A figure's download sets no hook that could show a panic's
// message, so the code that words one is dead weight. Every check stays.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const PANICS = /::panicking::|_fail(ed)?(::|$)|::panic_already|raw_vec::(handle_error|capacity_overflow)/;

/** The package's types put this on a module, where it is not. */
const { setBody } = /** @type {binaryen.Module} */ (/** @type {unknown} */ (binaryen)).Function;

const file = process.argv[2];
if (!file) throw new Error("Usage: snip-panics.js FILE.wasm");
const wasm = binaryen.readBinary(readFileSync(file));
for (let index = 0; index < wasm.getNumFunctions(); index++) {
  const func = wasm.getFunctionByIndex(index);
  const { name, body } = binaryen.getFunctionInfo(func);
  if (body && /^<?(core|alloc|std)\b/.test(name) && PANICS.test(name)) setBody(func, wasm.unreachable());
}
// The names are kept for the optimiser, which first orders functions by them.
binaryen.setDebugInfo(true);
writeFileSync(file, wasm.emitBinary());
