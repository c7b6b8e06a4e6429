// Trunk's post_build hook: turns www/*.ts and the wasm-bindgen glue into the site's classic scripts.

import { appendFile, copyFile, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { stampOf } from "./stamp.js";
import { zipEmbed } from "./zip-embed.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script. Run `trunk build`.");
const release = process.env.TRUNK_PROFILE === "release";
const stamp = stampOf(release);

// The glue is bundled, not served. It stays here because tsconfig.json types "#engine" from it.
const bindings = resolve("target/bindings/engine");
await mkdir(bindings, { recursive: true });
for (const name of ["leadshot.js", "leadshot.d.ts"]) {
  await copyFile(join(site, name), join(bindings, name));
  await rm(join(site, name));
}
await rm(join(site, "leadshot_bg.wasm.d.ts"), { force: true });
await rename(join(site, "leadshot_bg.wasm"), join(site, "leadshot-embed.wasm"));
await appendFile(join(site, "leadshot-embed.wasm"), stamp.section);

// The scripts know the catalogue without a wasm, so that they can tell which one to fetch.
const glue = await readFile(join(bindings, "leadshot.js"), "base64");
const engine = await import(`data:text/javascript;base64,${glue}`);
engine.initSync({ module: await readFile(join(site, "leadshot-embed.wasm")) });

// scripts/build also makes the smaller downloads.
const scenes = process.env.LEADSHOT_SCENES;
/** @type {Record<string, number>} */
const shares = {};
const download = async (/** @type {string} */ name) => gzipSync(await readFile(join(site, name))).length;
const linkage = async (/** @type {string} */ name) =>
  String(
    WebAssembly.Module.imports(await WebAssembly.compile(await readFile(join(site, name))))
      .map((it) => it.name)
      .sort(),
  );
for (const file of scenes ? await readdir(scenes) : []) {
  await copyFile(join(scenes ?? "", file), join(site, `leadshot-embed-${file}`));
  await appendFile(join(site, `leadshot-embed-${file}`), stamp.section);
  // One copy of the glue serves every wasm.
  if ((await linkage(`leadshot-embed-${file}`)) !== (await linkage("leadshot-embed.wasm"))) {
    throw new Error(`${file} does not have the imports of the whole.`);
  }
  const share = (await download(`leadshot-embed-${file}`)) / (await download("leadshot-embed.wasm"));
  shares[file.replace(".wasm", "")] = Number(share.toFixed(2));
}

// With no script to inject, Trunk leaves its own tag in the page.
const page = join(site, "index.html");
await writeFile(page, (await readFile(page, "utf8")).replace(/\s*<link data-trunk[^>]*>/g, ""));

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/** @type {import("esbuild").Plugin} See www/glue.d.ts. */
const glueFactory = {
  name: "glue-factory",
  setup(bundler) {
    bundler.onResolve({ filter: /^#glue$/ }, () => ({ path: "glue", namespace: "factory" }));
    bundler.onLoad({ filter: /^/, namespace: "factory" }, async () => {
      // Only the glue's default address for the wasm uses import.meta, and the embed passes its own.
      const options = { globalName: "glue", define: { "import.meta.url": '""' } };
      const { code } = await transform(await readFile(join(bindings, "leadshot.js")), {
        ...options,
        format: "iife",
      });
      return { contents: `export default function createGlue() { ${code} return glue; }` };
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
const shared = {
  outdir: site,
  bundle: true,
  format: "iife",
  target: "es2022",
  minify: release,
  sourcemap: !release,
  define: {
    CATALOGUE: engine.catalogue(),
    DOWNLOAD_SHARES: JSON.stringify(shares),
    BUILD_STAMP: JSON.stringify(stamp.text),
  },
  plugins: [cssAsText, glueFactory],
  logLevel: "warning",
};

// The sandbox is handed its worker as text.
const worker = await build({
  ...shared,
  entryPoints: ["www/exercise/worker.ts"],
  write: false,
  sourcemap: false,
});
shared.define = { ...shared.define, WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text) };

const pages = {
  playground: "www/playground.ts",
  iframe: "www/iframe.ts",
  // The playground loads this when a path is first imported.
  "import-path": "www/playground/import/importer.ts",
  "embedding/page": "www/embedding/page.ts",
  "guide/exercises": "www/guide/exercises.ts",
};
// In this order they run as one script, with no file to fetch.
const embed = {
  "leadshot-embed-export": "www/embed-export.ts",
  "leadshot-embed-code": "www/embed-code.ts",
  "leadshot-embed": "www/embed.ts",
};
// See `leadshotEmbed` in www/embed-parts.ts.
const wrapper = { banner: { js: "(function leadshotEmbed(){" }, footer: { js: "})();" } };
await Promise.all([
  build({ ...shared, entryPoints: pages }),
  build({ ...shared, ...wrapper, entryPoints: embed }),
]);
const wasm = (await readFile(join(site, "leadshot-embed.wasm"))).toString("base64");
await writeFile(join(site, "leadshot-embed.wasm.js"), `globalThis.leadshotWasm="${wasm}";\n`);
await zipEmbed(site, release);

// What the npm package adds for bundlers. scripts/build copies it to pkg/.
if (release) {
  const outdir = resolve("target/embed-module");
  const entryPoints = {
    "leadshot-embed-module": "www/embed-module.ts",
    "leadshot-embed-export-module": "www/leadshot-embed-export-module.ts",
    "leadshot-embed-code-module": "www/leadshot-embed-code-module.ts",
  };
  const external = [
    "./leadshot-embed-inline.js",
    "./leadshot-embed-export-module.js",
    "./leadshot-embed-code-module.js",
  ];
  await build({ ...shared, outdir, entryPoints, format: "esm", external });
  const texts = Object.keys(embed).map((name) => readFile(join(site, `${name}.js`), "utf8"));
  const script = JSON.stringify((await Promise.all(texts)).join(""));
  await writeFile(
    join(outdir, "leadshot-embed-inline.js"),
    `export const script=${script},wasm="${wasm}";\n`,
  );
}
