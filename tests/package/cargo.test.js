import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkout, folder, run, SHOT, snapshot, target } from "./support.js";

const variables = {
  CARGO_TARGET_DIR: join(target, "users"),
  CARGO_PROFILE_DEV_DEBUG: "false",
  CARGO_INCREMENTAL: "0",
  CARGO_TERM_COLOR: "never",
};
const cargo = (cwd, ...args) => run(cwd, ["cargo", ...args], variables);
const repository = snapshot();

function program(main, dependencies) {
  const path = folder();
  cpSync(join(checkout, main), join(path, "src/main.rs"));
  const manifest = ["[package]", 'name = "game"', 'edition = "2024"', "[dependencies]", ...dependencies];
  writeFileSync(join(path, "Cargo.toml"), manifest.join("\n"));
  return path;
}

test("the crate packages cleanly, needs only glam, libm and earcut, and runs the native example", () => {
  // Building the example below is the verification.
  const { stderr } = cargo(repository.path, "package", "--no-verify", "--locked");
  // The project has no public address to put in the manifest.
  assert.doesNotMatch(stderr, /warning: (?!manifest has no documentation, homepage or repository)/);
  const [, version] = readFileSync(join(checkout, "Cargo.toml"), "utf8").match(/^version = "(.*)"/m);
  const [name, unpacked] = [`leadshot-${version}`, folder()];
  run(unpacked, ["tar", "-xzf", join(variables.CARGO_TARGET_DIR, "package", `${name}.crate`)]);
  const game = program("examples/turret.rs", [
    `leadshot = { path = ${JSON.stringify(join(unpacked, name))} }`,
  ]);
  // A crate's files all have one old date, so cargo could take an earlier build for fresh.
  cargo(game, "clean", "--package", "leadshot");

  const tree = cargo(game, "tree", "--target", "all", "--prefix", "none").stdout;
  const ofEarcut = ["autocfg", "earcut", "num-traits"];
  assert.deepEqual(tree.match(/^\S+/gm).sort(), [...ofEarcut, "game", "glam", "leadshot", "libm"].sort());
  const { stdout } = cargo(game, "run");
  assert.match(stdout, /^Aiming straight at it: 0 of 8 shots hit\.$/m);
  assert.match(stdout, /^Leading it: 8 of 8 shots hit\.$/m);
});

test("a git dependency aims, with every glam feature on at once", () => {
  const minors = readFileSync(join(checkout, "Cargo.toml"), "utf8").match(/(?<=^glam-0-)\d+/gm);
  const features = JSON.stringify(minors.map((minor) => `glam-0-${minor}`));
  const game = program("tests/package/crate/glam.rs", [
    `leadshot = { git = "${repository.url}", features = ${features} }`,
    ...minors.map((minor) => `glam_0_${minor} = { package = "glam", version = "0.${minor}" }`),
  ]);
  assert.deepEqual(cargo(game, "run").stdout.split("\n"), Array(minors.length).fill(SHOT));
  // Each run's address is new, so its build would never be used again.
  cargo(game, "clean", "--package", "leadshot");
});
