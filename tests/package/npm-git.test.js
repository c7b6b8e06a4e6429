import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { appWith, checkout, run, SHOT, snapshot, target } from "./support.js";

const built = (root) => readdirSync(join(root, "pkg"), { recursive: true }).sort();

test("npm installs a git address by building the whole package from source", (context) => {
  // Cargo would take the snapshot's build for the checkout's, and overlook edits made in between.
  context.after(() => {
    for (const profile of ["library", "embed"]) {
      const build = ["--profile", profile, "--target", "wasm32-unknown-unknown"];
      run(checkout, ["cargo", "clean", "--package", "leadshot", ...build]);
    }
    run(checkout, ["cargo", "clean", "--package", "leadshot", "--profile", "describe"]);
  });
  // The dependencies are already compiled there.
  const app = appWith(`git+${snapshot().url}`, { CARGO_TARGET_DIR: target });
  assert.equal(run(app, ["node", "server.js"]).stdout, SHOT);
  assert.deepEqual(built(join(app, "node_modules/leadshot")), built(checkout));
});
