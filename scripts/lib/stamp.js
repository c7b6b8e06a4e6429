// Ties a script to its wasm. A cache can pair either with the other of a later build, which would not link.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const SECTION = "leadshot";

/**
 * A hash of the source and the kind of build. The scripts know its text as BUILD_STAMP, and its section is
 * the last of every wasm.
 * @param {boolean} release
 */
export function stampOf(release) {
  const hash = createHash("sha256").update(String(release)).update(readFileSync("Cargo.lock"));
  for (const folder of ["src", "js", "www"]) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      if (statSync(join(folder, name)).isFile()) hash.update(readFileSync(join(folder, name)));
    }
  }
  const text = hash.digest("hex").slice(0, 12);
  // A custom section is its id of 0, its length, its name's length, its name and its content.
  const body = Buffer.from([SECTION.length, ...Buffer.from(SECTION + text)]);
  return { text, section: Buffer.from([0, body.length, ...body]) };
}
