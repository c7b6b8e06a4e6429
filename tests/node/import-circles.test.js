// Runs the check on imports over small crates.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const SCRIPT = fileURLToPath(new URL("../../scripts/lib/import-circles.js", import.meta.url));

/** The lines that the check prints for these files. */
function check(files) {
  const cwd = mkdtempSync(join(tmpdir(), "import-circles-"));
  try {
    for (const [name, source] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), source);
    }
    const { status, stderr } = spawnSync(process.execPath, [SCRIPT, "."], { cwd, encoding: "utf8" });
    assert.equal(status, stderr ? 1 : 0, stderr);
    return stderr.split("\n").filter(Boolean);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** A crate in which b.rs uses a.rs, and a.rs has this code as well. */
const withCodeInA = (code) => ({
  "lib.rs": "mod a; #[macro_use] mod b; mod c; pub use b::{B, b}; pub use c::*;",
  "a.rs": `pub struct A; ${code}`,
  "b.rs": "pub struct B(crate::a::A); pub fn b() {} macro_rules! shout { () => {} } declare!(MADE);",
  "c.rs": "pub use crate::b::B as Renamed;",
});

for (const [way, code, name] of [
  ["an import", "use crate::b::B;", "B"],
  ["a nested list", "use crate::{b::{self, B as _}};", "B"],
  ["a re-export", "use super::B;", "B"],
  ["a glob of a renamed re-export", "use crate::Renamed;", "B"],
  ["a glob", "use crate::b::*; fn f(_: B) {}", "B"],
  ["its own re-export", "pub use crate::b::B; fn f(_: B) {}", "B"],
  ["an inline path", "fn f() { super::b::B::new(); }", "B"],
  ["a renamed module", "use crate::b::{self as other}; fn f() { ..other::b(); }", "b"],
  ["a function with its module's name", "fn f() { crate::b(); }", "b"],
  ["an inline module", "mod inner { use super::super::B; }", "B"],
  ["a macro's arguments", "fn f() { vec![crate::b::b()]; }", "b"],
  ["a macro's body", "macro_rules! m { () => { use $crate::{c, B}; } }", "B"],
  ["a shared macro", "shout!();", "shout!"],
  ["an item that a macro declares", "use crate::b::MADE;", "MADE"],
  ["code after a test", "#[cfg(test)] fn f() {} #[cfg(not(test))] use crate::B;", "B"],
]) {
  test(`finds a circle through ${way}`, () => {
    assert.deepEqual(check(withCodeInA(code)), [
      "A circle of 2 files:",
      `  a.rs:1 uses ${name} from b.rs`,
      "  b.rs:1 uses A from a.rs",
    ]);
  });
}

test("passes re-exports, tests, comments, strings, members and other crates' names", () => {
  const code = `
    pub use crate::b::{B, b};
    use crate::c::*;
    /// See [crate::b::B].
    fn f(it: other::B) { it.b(); <A>::b(); println!("crate::b::B {}", it.b); }
    #[cfg(test)]
    // Why it is here.
    #[allow(unused)]
    use crate::Renamed;
    #[test] fn g() { b(); }
    #[cfg(all(test, not(windows)))] mod tests { use crate::B; }
    #[cfg(test)] mod more_tests;`;
  assert.deepEqual(check(withCodeInA(code)), []);
});

test("finds a long circle, through a mod.rs and a file that a feature chooses", () => {
  const lines = check({
    "lib.rs": "mod a;",
    "a/mod.rs": 'mod b; #[cfg_attr(wasm, path = "fast.rs")] mod c;\nstruct A; fn f() { b::g(); }',
    "a/b.rs": "pub fn g() { super::c::h(); }",
    "a/c.rs": "pub fn h() {}",
    "a/fast.rs": "use super::A; pub fn h() {}",
  });
  assert.deepEqual(lines, [
    "A circle of 3 files:",
    "  a/mod.rs:2 uses g from a/b.rs",
    "  a/b.rs:1 uses h from a/fast.rs",
    "  a/fast.rs:1 uses A from a/mod.rs",
  ]);
});

test("finds an import that points down the table, and passes one that points up", () => {
  const lines = check({
    "lib.rs": "mod math; mod path; mod world; pub use world::World;",
    "math.rs": "pub struct Vector;",
    "path.rs": "use crate::{World, math::Vector};",
    "world.rs": "pub struct World;",
  });
  assert.deepEqual(lines, ["An import that points down the table:", "  path.rs:1 uses World from world.rs"]);
});
