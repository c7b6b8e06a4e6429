// Loads a crate's tree of modules, by following its `mod` declarations from lib.rs.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { outlineOf } from "./outline.js";

/**
 * @typedef {object} Module
 * @property {string} name
 * @property {string} file
 * @property {string} folder The name of the top-level module that it is, or is in.
 * @property {Module | undefined} parent
 * @property {Module[]} children Two share a name if a `cfg_attr` chooses between their files.
 * @property {boolean} sharesMacros Whether it is declared with `#[macro_use]`.
 * @property {import("./outline.js").Outline} outline
 */

/**
 * Every module but the tests.
 * @param {string} source The folder that holds lib.rs.
 */
export function loadModules(source) {
  const file = join(source, "lib.rs");
  const root = { name: "crate", file, folder: "", parent: undefined, sharesMacros: false };
  return withDescendants({ ...root, children: [], outline: read(file) }, source);
}

/** @param {string} file */
const read = (file) => outlineOf(readFileSync(file, "utf8"));

/**
 * @param {Module} parent
 * @param {string} directory Where its children's files are.
 * @returns {Module[]}
 */
function withDescendants(parent, directory) {
  const modules = [parent];
  for (const { name, body, otherFiles, sharesMacros } of parent.outline.submodules) {
    const usual = [join(directory, `${name}.rs`), join(directory, name, "mod.rs")].filter(existsSync);
    const others = otherFiles.map((file) => join(dirname(parent.file), file));
    const files = body ? [parent.file] : [...usual, ...others];
    if (files.length === 0) throw new Error(`${parent.file} declares the module ${name}, which has no file`);
    for (const file of files) {
      const [folder, outline] = [parent.folder || name, body ?? read(file)];
      const child = { name, file, folder, parent, children: [], sharesMacros, outline };
      parent.children.push(child);
      modules.push(...withDescendants(child, others.includes(file) ? dirname(file) : join(directory, name)));
    }
  }
  return modules;
}
