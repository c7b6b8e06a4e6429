// What goes round each page of the manual.

import { siteHeader } from "../pages/header.js";
import { address, escapeHtml } from "../pages/html.js";

/** @import { Entry, Group } from "./contents.js" */
/** @typedef {Entry & { html: string, headings: import("./markdown.js").Heading[] }} Page */

/**
 * @param {Page} page
 * @param {Group[]} contents
 */
export function layOut({ path, title, html, headings }, contents) {
  const to = (/** @type {string} */ target) => address(path, target);
  const sections = headings
    .filter(({ depth }) => depth === 2)
    .map(({ id, text }) => `<li><a href="#${id}">${escapeHtml(text)}</a></li>`);
  // The sidebar has the page's sections too, and folds the other groups away so that the page is in view.
  const list = (/** @type {boolean} */ isSidebar) => {
    const under = isSidebar && sections.length ? `<ul>${sections.join("")}</ul>` : "";
    const item = (/** @type {Entry} */ entry) => {
      const [current, after] = entry.path === path ? [' aria-current="page"', under] : ["", ""];
      return `<li><a href="${to(entry.path)}"${current}>${escapeHtml(entry.title)}</a>${after}</li>`;
    };
    const group = (/** @type {Group} */ { title, entries }) => {
      const items = `<ul>${entries.map(item).join("\n")}</ul>`;
      const open = !isSidebar || entries.some((entry) => entry.path === path) ? " open" : "";
      return title ? `<details${open}><summary>${escapeHtml(title)}</summary>${items}</details>` : items;
    };
    return contents.map(group).join("\n");
  };
  const order = contents.flatMap(({ entries }) => entries);
  const place = order.findIndex((entry) => entry.path === path);
  const [before, after] = place < 0 ? [order[0]] : [order[place - 1], order[place + 1]];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · Leadshot manual</title>
<link rel="icon" href="${to("../logo.svg")}">
<link rel="stylesheet" href="${to("../guide/guide.css")}">
<link rel="stylesheet" href="${to("manual.css")}">
</head>
<body>
${siteHeader(`manual/${path}`)}
<nav class="contents beside" aria-label="Manual">${list(true)}</nav>
<main>
<details class="folded"><summary>Pages of the manual</summary><nav class="contents" aria-label="Pages">${list(false)}</nav></details>
${html}</main>
<footer>
${before ? `<a href="${to(before.path)}" rel="prev">← ${escapeHtml(before.title)}</a>` : "<span></span>"}
${after ? `<a href="${to(after.path)}" rel="next">${escapeHtml(after.title)} →</a>` : ""}
</footer>
</body>
</html>
`;
}
