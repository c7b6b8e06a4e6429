// The published types, as a strict project without the DOM's types sees them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { BUILT, CONDITIONS } from "../../scripts/lib/built.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

test("right use compiles and wrong use does not", () => {
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --lib es2022 --types node".split(" ");
  for (const condition of CONDITIONS) flags.push("--customConditions", condition);
  const tsc = spawnSync(path("../../node_modules/.bin/tsc"), [...flags, path("usage.ts")], {
    encoding: "utf8",
  });
  assert.equal(tsc.status, 0, tsc.stdout);
});

test("no type is any", () => {
  for (const file of readdirSync(`${BUILT}pkg/types`)) {
    const code = readFileSync(`${BUILT}pkg/types/${file}`, "utf8").replace(/\/\*.*?\*\//gs, "");
    assert.doesNotMatch(code, /\bany\b/, file);
  }
});
