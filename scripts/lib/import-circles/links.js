// Works out which files each file depends on.

import { resolve } from "./resolve.js";

/**
 * @typedef {import("./modules.js").Module} Module
 * @typedef {{ from: Module, to: Module, name: string, line: number }} Link
 */

/**
 * One link for each file that a file depends on, with the first name that makes it.
 * @param {Module[]} modules
 */
export function findLinks(modules) {
  /** @type {Map<string, Link>} */
  const links = new Map();
  for (const from of modules) {
    const { imports, mentions } = from.outline;
    // A re-export counts only where it is mentioned. A private import always does, as it may be of a trait.
    for (const { path, line } of [...imports.filter((it) => !it.isPublic), ...mentions]) {
      const targets = resolve(from, path);
      for (const { module: to, item } of targets.length > 0 ? targets : macrosInScope(modules, from, path)) {
        const key = `${from.file} ${to.file}`;
        if (item && to.file !== from.file && !links.has(key)) links.set(key, { from, to, name: item, line });
      }
    }
  }
  return [...links.values()];
}

/**
 * A macro needs no import if an enclosing module defines it, or one that is declared with `#[macro_use]`.
 * @param {Module[]} modules
 * @param {Module} user
 * @param {string[]} path
 */
function macrosInScope(modules, user, [name]) {
  if (!name?.endsWith("!")) return [];
  return modules
    .filter((module) => module.outline.definitions.has(name) && isWithin(user, scopeOfMacros(module)))
    .map((module) => ({ module, item: name }));
}

/** @type {(module: Module) => Module} */
const scopeOfMacros = (module) =>
  module.sharesMacros && module.parent ? scopeOfMacros(module.parent) : module;

/** @type {(module: Module | undefined, outer: Module) => boolean} */
const isWithin = (module, outer) =>
  module !== undefined && (module === outer || isWithin(module.parent, outer));
