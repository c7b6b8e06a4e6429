// Finishes the pages that are written as HTML: the guide and the Embed page.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { siteHeader } from "./header.js";
import { highlight } from "./highlight.js";

const HEADER_MARK = "<!-- The build puts the site's header here. -->";

/**
 * Colours each `<code class="language-…">`. Its text may escape only `<`, `>` and `&`.
 * @param {string} html
 */
function colourListings(html) {
  return html.replace(/(?<=<code class="language-(\w+)">).*?(?=<\/code>)/gs, (escaped, language) =>
    highlight(escaped.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&"), language),
  );
}

/**
 * Throws if a page has no place for the header.
 * @param {string} sources The `www` folder.
 * @param {string} site
 */
export function writePages(sources, site) {
  const guide = readdirSync(join(sources, "guide")).filter((name) => name.endsWith(".html"));
  for (const page of [...guide.map((name) => `guide/${name}`), "embedding/index.html"]) {
    const html = readFileSync(join(sources, page), "utf8");
    if (!html.includes(HEADER_MARK)) throw new Error(`${page} lacks the line ${HEADER_MARK}`);
    mkdirSync(dirname(join(site, page)), { recursive: true });
    writeFileSync(join(site, page), colourListings(html).replace(HEADER_MARK, siteHeader(page)));
  }
  // With its imports inside it, so that a page waits for one request and the guide's folder can be copied alone.
  buildSync({ entryPoints: [join(sources, "guide/guide.css")], outdir: join(site, "guide"), bundle: true });
}
