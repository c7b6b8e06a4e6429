// Ties a script to its wasm. A cache can pair either with the other of a later build, which would not link.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { customSection } from "./custom-section.js";

const hash = createHash("sha256").update(readFileSync("Cargo.lock"));
for (const folder of ["src", "js", "www/figure"]) {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    if (statSync(join(folder, name)).isFile()) hash.update(readFileSync(join(folder, name)));
  }
}

/** A hash of the source, which the scripts know as BUILD_STAMP. */
export const STAMP = hash.digest("hex").slice(0, 12);

/** The last section of every wasm. */
export const STAMP_SECTION = customSection("leadshot", Buffer.from(STAMP));
