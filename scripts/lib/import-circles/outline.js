// Parses Rust source into the names that it defines, imports and mentions. Test-only code is left out.

import { createRequire } from "node:module";
import { Language, Parser } from "web-tree-sitter";

/**
 * @typedef {import("web-tree-sitter").Node} Node
 * @typedef {{ path: string[], line: number }} Mention A macro's name keeps its `!`.
 * @typedef {Mention & { name: string, isPublic: boolean }} Import The name of a glob is `*`.
 * @typedef {{ name: string, body: Outline | undefined, otherFiles: string[], sharesMacros: boolean }} Submodule
 * @typedef {{ definitions: Set<string>, imports: Import[], mentions: Mention[], submodules: Submodule[] }} Outline
 */

await Parser.init();
const grammar = createRequire(import.meta.url).resolve("tree-sitter-rust/tree-sitter-rust.wasm");
const parser = new Parser().setLanguage(await Language.load(grammar));

// Macros' arguments are parsed only into tokens, so paths are put together from their segments everywhere.
const SEGMENTS = ["identifier", "type_identifier", "crate", "self", "super", "metavariable"];
const NODES_OF_INTEREST = [...SEGMENTS, "attribute_item", "mod_item", "use", "visibility_modifier"];
const TEST_ONLY = /^#\[(test|cfg\((doc)?test\)|cfg\(all\(([^()]*, )?test[,)].*)\]$/s;

/** @param {string} source */
export function outlineOf(source) {
  return outlineOfModule(parse(source), source);
}

/** @param {string} source */
function parse(source) {
  const tree = parser.parse(source);
  if (!tree) throw new Error("The parser has no grammar");
  return tree.rootNode;
}

/**
 * @param {Node} body
 * @param {string} source
 * @returns {Outline}
 */
function outlineOfModule(body, source) {
  /** @type {Outline} */
  const outline = { definitions: definitionsIn(body), imports: [], mentions: [], submodules: [] };
  /** @type {string[]} */
  let path = [];
  let readUpTo = 0;
  for (const node of body.descendantsOfType(NODES_OF_INTEREST)) {
    const { startIndex: start } = node;
    if (start < readUpTo) continue;
    const before = source.slice(readUpTo, start).trim();
    const { type, endIndex: end } = node;
    readUpTo = end;
    if (type === "attribute_item" && TEST_ONLY.test(node.text)) {
      readUpTo = itemAfter(node).endIndex;
    } else if (type === "mod_item") {
      outline.submodules.push(submoduleOf(node, source));
    } else if (type === "use" && source[end] !== "<") {
      readUpTo = source.indexOf(";", start);
      outline.imports.push(...importsAt(node, source.slice(start, readUpTo + 1)));
    } else if (SEGMENTS.includes(type)) {
      if (before !== "::") {
        path = [];
        if (!isMember(before)) outline.mentions.push({ path, line: node.startPosition.row + 1 });
      }
      const isMacro = source[end] === "!" && source[end + 1] !== "=";
      path.push(source.slice(start, isMacro ? end + 1 : end).replace("$crate", "crate"));
    }
  }
  return outline;
}

/**
 * Whether a name after this text belongs to a value or a type, as in `a.name` and `<A>::name`.
 * @param {string} before
 */
const isMember = (before) => before.endsWith("::") || (before.endsWith(".") && !before.endsWith(".."));

/** @param {Node} body */
function definitionsIn(body) {
  const items = body.namedChildren.filter((item) => item.type !== "mod_item");
  return new Set(
    items.flatMap((item) => {
      const name = item.childForFieldName("name")?.text;
      return name ? [item.type === "macro_definition" ? `${name}!` : name] : [];
    }),
  );
}

/** @param {Node} node */
const isPreamble = (node) => node.type === "attribute_item" || node.isExtra;

/** @param {Node} attribute */
function itemAfter(attribute) {
  let node = attribute;
  while (isPreamble(node) && node.nextNamedSibling) node = node.nextNamedSibling;
  return node;
}

/**
 * @param {Node} item
 * @param {string} source
 * @returns {Submodule}
 */
function submoduleOf(item, source) {
  let attributes = "";
  for (let node = item.previousNamedSibling; node && isPreamble(node); node = node.previousNamedSibling) {
    if (!node.isExtra) attributes += node.text;
  }
  const body = item.childForFieldName("body");
  return {
    name: item.childForFieldName("name")?.text ?? "",
    body: body ? outlineOfModule(body, source) : undefined,
    otherFiles: attributes.match(/(?<=\bpath = ")[^"]+/g) ?? [],
    sharesMacros: attributes.includes("#[macro_use]"),
  };
}

/**
 * @param {Node} keyword The `use` of a declaration.
 * @param {string} text The declaration from there on, which is parsed afresh if it is only tokens in a macro.
 * @returns {Import[]}
 */
function importsAt(keyword, text) {
  const isParsed = keyword.parent?.type === "use_declaration";
  const declaration = isParsed ? keyword.parent : parse(text.replaceAll("$crate", "crate")).firstChild;
  const isPublic = declaration?.firstChild?.type === "visibility_modifier";
  const line = keyword.startPosition.row + 1;
  return flatten(declaration?.childForFieldName("argument"), []).map((it) => ({ ...it, isPublic, line }));
}

/**
 * The leaves of a tree such as `a::{self, b as c, d::*}`.
 * @param {Node | null | undefined} tree
 * @param {string[]} prefix
 * @returns {{ path: string[], name: string }[]}
 */
function flatten(tree, prefix) {
  if (!tree || tree.isExtra) return [];
  /** @param {Node | null} node */
  const pathTo = (node) => [...prefix, ...(node?.text.split("::") ?? [])];
  switch (tree.type) {
    case "use_list":
      return tree.namedChildren.flatMap((child) => flatten(child, prefix));
    case "scoped_use_list":
      return flatten(tree.childForFieldName("list"), pathTo(tree.childForFieldName("path")));
    case "use_wildcard":
      // The `self` tells the module from a function of the same name.
      return [{ path: [...pathTo(tree.firstNamedChild), "self"], name: "*" }];
    case "use_as_clause":
      return [{ path: pathTo(tree.firstNamedChild), name: tree.lastNamedChild?.text ?? "_" }];
    default:
      return [{ path: pathTo(tree), name: (tree.type === "self" ? prefix : pathTo(tree)).at(-1) ?? "_" }];
  }
}
