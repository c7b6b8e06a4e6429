// What goes round each page of the manual.

import { posix } from "node:path";
import { escapeHtml } from "./markdown.js";

/** @typedef {{ path: string, title: string }} Entry A page, by its path within the manual. */
/** @typedef {Entry & { html: string, headings: import("./markdown.js").Heading[] }} Page */

/**
 * The address of one path in the manual, as seen from another.
 * @param {string} from
 * @param {string} to
 */
export function address(from, to) {
  const path = posix.relative(posix.dirname(`/site/manual/${from}`), posix.join("/site/manual", to));
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  return encoded.replace(/(^|\/)index\.html$/, "$1") || "./";
}

/**
 * @param {Page} page
 * @param {Entry[]} contents
 */
export function layOut({ path, title, html, headings }, contents) {
  const to = (/** @type {string} */ target) => address(path, target);
  const sections = headings
    .filter(({ depth }) => depth === 2)
    .map(({ id, text }) => `<li><a href="#${id}">${escapeHtml(text)}</a></li>`);
  const list = (/** @type {string} */ underCurrent) => {
    const items = contents.map((entry) => {
      const [current, under] = entry.path === path ? [' aria-current="page"', underCurrent] : ["", ""];
      return `<li><a href="${to(entry.path)}"${current}>${escapeHtml(entry.title)}</a>${under}</li>`;
    });
    return `<ul>${items.join("\n")}</ul>`;
  };
  const place = contents.findIndex((entry) => entry.path === path);
  const [before, after] = place < 0 ? [contents[0]] : [contents[place - 1], contents[place + 1]];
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
<header>
<a class="home" href="${to("../index.html")}"><img src="${to("../logo.svg")}" alt="" width="24" height="24"><span>Leadshot</span></a>
<nav aria-label="Site">
<a href="${to("../index.html")}">Playground</a>
<a href="${to("../guide/index.html")}">Guide</a>
<a href="${to("index.html")}" aria-current="true">Manual</a>
<a href="${to("../embedding/index.html")}">Embed</a>
</nav>
</header>
<nav class="contents beside" aria-label="Manual">${list(sections.length ? `<ul>${sections.join("")}</ul>` : "")}</nav>
<main>
<details class="folded"><summary>Pages of the manual</summary><nav class="contents" aria-label="Pages">${list("")}</nav></details>
${html}</main>
<footer>
${before ? `<a href="${to(before.path)}" rel="prev">← ${escapeHtml(before.title)}</a>` : "<span></span>"}
${after ? `<a href="${to(after.path)}" rel="next">${escapeHtml(after.title)} →</a>` : ""}
</footer>
</body>
</html>
`;
}
