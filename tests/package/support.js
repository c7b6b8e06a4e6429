// A user's empty folder outside the checkout, and the checkout as a git repository.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));
export const target = resolve(checkout, process.env.CARGO_TARGET_DIR ?? "target");

export function folder() {
  const path = mkdtempSync(join(tmpdir(), "leadshot-"));
  after(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export function run(cwd, [command, ...args], variables = {}) {
  // Inside a git hook, git's own variables would point every command at the checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(DIR|INDEX_FILE|WORK_TREE)$/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ...variables };
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed: ${error ?? stdout + stderr}`);
  return { stdout: stdout.trim(), stderr };
}

/** Commits the work tree as it is now, without ignored files, to a new repository. */
export function snapshot() {
  const path = folder();
  const { stdout } = run(checkout, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of stdout.split("\0")) {
    if (file && existsSync(join(checkout, file))) cpSync(join(checkout, file), join(path, file));
  }
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = ["git", ...settings.flatMap((setting) => ["-c", setting])];
  run(path, [...git, "init"]);
  run(path, [...git, "add", "--all"]);
  run(path, [...git, "commit", "--no-verify", "--message", "Snapshot"]);
  return { path, url: pathToFileURL(path).href };
}

/** A copy of `app/` that has installed the package with these arguments of `npm install`. */
export function appWith(args, variables) {
  const app = folder();
  cpSync(join(checkout, "tests/package/app"), app, { recursive: true });
  writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
  run(app, ["npm", "install", "--no-audit", "--no-fund", ...args], variables);
  return app;
}

/** What `app/shot.js` gives: the 3-4-5 triangle. */
export const SHOT = "5.000 0.800 0.600";
