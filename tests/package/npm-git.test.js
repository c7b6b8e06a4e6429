import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { appWith, checkout, run, SHOT, snapshot, target } from "./support.js";

const built = (root) => readdirSync(join(root, "pkg"), { recursive: true }).sort();

test("npm installs a git address by building the whole package from source", () => {
  const [, flag] = readFileSync(join(checkout, "docs/javascript.md"), "utf8").match(
    /npm install (\S+) git\+/,
  );
  const app = appWith([flag, `git+${snapshot().url}`], {
    // A folder of its own keeps the compiled dependencies, and leaves the checkout's build alone.
    CARGO_TARGET_DIR: join(target, "from-git"),
    // The default from npm 12 on.
    npm_config_allow_git: "none",
  });
  assert.equal(run(app, ["node", "server.js"]).stdout, SHOT);
  assert.deepEqual(built(join(app, "node_modules/leadshot")), built(checkout));
});
