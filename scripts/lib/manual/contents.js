// The manual's contents. The tables in the README's "Manual" section give the groups, the order and the names.

import { posix } from "node:path";
import { Marked } from "marked";

/** @typedef {{ path: string, title: string }} Entry A page, by its path within the manual. */
/** @typedef {{ title: string, entries: Entry[] }} Group The pages for one kind of reader. */

/**
 * Each table of the "Manual" section: the heading above it, and the links in its first column.
 * @param {string} readme
 */
function readTables(readme) {
  const tables = [];
  let [section, title] = ["", ""];
  for (const token of /** @type {import("marked").MarkedToken[]} */ (new Marked().lexer(readme))) {
    if (token.type === "heading") {
      title = token.text;
      if (token.depth <= 2) section = title;
    } else if (token.type === "table" && section === "Manual") {
      const firstColumn = token.rows.flatMap(([first]) => first?.tokens ?? []);
      const links = /** @type {import("marked").Tokens.Link[]} */ (
        firstColumn.filter(({ type }) => type === "link")
      );
      tables.push({ title, links });
    }
  }
  return tables;
}

/**
 * The README comes first, in a group with no title. Pages that it does not list come last.
 * @param {string} readme
 * @param {Map<string, Entry>} pages By their Markdown files, each titled with its own heading.
 * @returns {Group[]}
 */
export function readContents(readme, pages) {
  const unlisted = new Map(pages);
  const take = (/** @type {string} */ file, /** @type {string} */ title) => {
    const page = unlisted.get(file);
    unlisted.delete(file);
    return page ? [{ path: page.path, title }] : [];
  };
  const overview = { title: "", entries: take("README.md", "Overview") };
  const listed = readTables(readme).map(({ title, links }) => ({
    title,
    entries: links.flatMap(({ href, text }) => take(posix.normalize(href), text)),
  }));
  const rest = { title: "Other pages", entries: [...unlisted.values()] };
  return [overview, ...listed, rest].filter(({ entries }) => entries.length > 0);
}
