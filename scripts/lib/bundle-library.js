// Joins js/*.ts and the wasm-bindgen glue into one module, so that an import map needs one line.

import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";

// Loaded only where leadshot.wasm cannot be, as after a bundler that copies no files.
const base64 = await readFile("pkg/leadshot.wasm", "base64");
await writeFile("pkg/leadshot-inline.js", `export default "${base64}";\n`);

// Not minified, so that stack traces are readable.
await build({
  entryPoints: ["js/index.ts"],
  outfile: "pkg/leadshot.js",
  bundle: true,
  format: "esm",
  target: "es2022",
  alias: { "#library": resolve("target/bindings/library/leadshot.js") },
  plugins: [
    {
      name: "inline-wasm",
      setup(bundler) {
        bundler.onResolve({ filter: /^#inline-wasm$/ }, () => ({
          path: "./leadshot-inline.js",
          external: true,
        }));
      },
    },
  ],
  logLevel: "warning",
});
