// Joins js/*.ts and the wasm-bindgen glue into one module, so that an import map needs one line.

import { resolve } from "node:path";
import { build } from "esbuild";

await build({
  entryPoints: ["js/index.ts"],
  outfile: "pkg/leadshot.js",
  bundle: true,
  format: "esm",
  target: "es2022",
  alias: { "#library": resolve("target/bindings/library/leadshot.js") },
  // Names and lines stay, for readable stack traces.
  minifySyntax: true,
  logLevel: "warning",
});
