// Finds the manual's pages, and gives every file that they link to a place beside them.

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { address, escapeHtml } from "../pages/html.js";
import { readContents } from "./contents.js";
import { layOut } from "./layout.js";
import { codeBlock, render } from "./markdown.js";

/** @typedef {import("./layout.js").Page} Page */

/**
 * Each Markdown file with its path in the manual.
 * @param {string} root
 */
function findPages(root) {
  const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  return new Map([
    ["README.md", "index.html"],
    ["CHANGELOG.md", "changelog.html"],
    ["examples/README.md", "examples/index.html"],
    ...docs.sort().map((name) => /** @type {const} */ ([`docs/${name}`, name.replace(/md$/, "html")])),
  ]);
}

/**
 * A source file as code, in the language of its extension or else of its `#!` line.
 * @param {string} file
 * @param {string} text
 */
function listing(file, text) {
  return codeBlock(text, posix.extname(file).slice(1) || (/^#!.*\b(\w+)/.exec(text)?.[1] ?? ""));
}

/**
 * Throws if a page links to a file that the repository does not have.
 * @param {string} root The repository.
 * @param {string} folder Where the manual goes.
 */
export function writeManual(root, folder) {
  const sources = findPages(root);
  const read = (/** @type {string} */ file) => readFileSync(join(root, file));
  /** @type {Map<string, Page>} */
  const pages = new Map();
  /** @type {Map<string, import("./contents.js").Entry>} */
  const entries = new Map();

  const save = (/** @type {string} */ path, /** @type {string | Buffer} */ content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
    return path;
  };

  /** Text and folders become pages, since a host would offer a `.rs` file only as a download. */
  const place = (/** @type {string} */ file, isImage = false) => {
    const known = sources.get(file) ?? sources.get(posix.join(file, "README.md"));
    if (known) return known;
    const isFolder = statSync(join(root, file)).isDirectory();
    if (!isFolder && (isImage || read(file).includes(0))) return save(`files/${file}`, read(file));
    const path = `files/${file}.html`;
    const item = (/** @type {string} */ name) =>
      `<li><a href="${address(path, place(`${file}/${name}`))}">${escapeHtml(name)}</a></li>`;
    const names = isFolder ? readdirSync(join(root, file)).filter((name) => !name.startsWith(".")) : [];
    const body = isFolder ? `<ul>${names.sort().map(item).join("")}</ul>` : listing(file, String(read(file)));
    pages.set(path, { path, title: file, html: `<h1>${escapeHtml(file)}</h1>\n${body}`, headings: [] });
    return path;
  };

  for (const [source, path] of sources) {
    const { html, headings } = render(String(read(source)), (href, isImage) => {
      if (/^([a-z][a-z+.-]*:|\/\/|#)/i.test(href)) return href;
      const [, target = "", fragment = ""] = /^([^#?]*)[^#]*(.*)$/.exec(href) ?? [];
      const base = target.startsWith("/") ? "." : posix.dirname(source);
      const file = posix.join(base, decodeURIComponent(target)).replace(/\/$/, "");
      if (file.startsWith("..") || !existsSync(join(root, file))) {
        throw new Error(`${source} links to ${href}, which is not in the repository.`);
      }
      return address(path, place(file, isImage)) + fragment;
    });
    if (pages.has(path)) throw new Error(`${source} would replace the manual's ${path}. Rename it.`);
    const title = headings[0]?.text ?? source;
    pages.set(path, { path, title, html, headings });
    entries.set(source, { path, title });
  }

  const contents = readContents(String(read("README.md")), entries);
  for (const page of pages.values()) save(page.path, layOut(page, contents));
}
