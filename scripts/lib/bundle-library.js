// Joins each entry of js/ and its wasm-bindgen glue into one module, so that an import map needs one line.
// Its arguments are the entries: `library` for the whole, or a part's name.

import { appendFile, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";
import { BUILT, IS_QUICK } from "./built.js";
import { stampOf } from "./stamp.js";

const stamp = stampOf(!IS_QUICK);

for (const entry of process.argv.slice(2)) {
  const stem = entry === "library" ? "leadshot" : `leadshot-${entry}`;
  await appendFile(`${BUILT}pkg/${stem}.wasm`, stamp.section);
  // Loaded only where the wasm cannot be, as after a bundler that copies no files.
  const base64 = await readFile(`${BUILT}pkg/${stem}.wasm`, "base64");
  await writeFile(`${BUILT}pkg/${stem}-inline.js`, `export default "${base64}";\n`);
  const contents = `export const address = () => new URL("./${stem}.wasm", import.meta.url);
    export const inline = () => import("./${stem}-inline.js");`;

  // Not minified, so that stack traces are readable.
  await build({
    entryPoints: [entry === "library" ? "js/index.ts" : `js/entry-${entry}.ts`],
    outfile: `${BUILT}pkg/${stem}.js`,
    bundle: true,
    format: "esm",
    target: "es2022",
    define: { BUILD_STAMP: JSON.stringify(stamp.text) },
    alias: { "#library": resolve(`target/bindings/${entry}/leadshot.js`) },
    external: [`./${stem}-inline.js`],
    plugins: [
      {
        name: "own-wasm",
        setup(bundler) {
          bundler.onResolve({ filter: /^#own-wasm$/ }, () => ({ path: "own-wasm", namespace: "entry" }));
          bundler.onLoad({ filter: /^/, namespace: "entry" }, () => ({ contents }));
        },
      },
    ],
    logLevel: "warning",
  });
}
