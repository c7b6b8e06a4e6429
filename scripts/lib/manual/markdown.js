// Markdown as GitHub shows it, with what a narrow screen and a keyboard need.

import Slugger from "github-slugger";
import { Marked, Renderer } from "marked";
import { highlight } from "../pages/highlight.js";

/** @typedef {{ depth: number, text: string, id: string }} Heading */

/**
 * @param {string} text
 * @param {string} language
 */
export const codeBlock = (text, language) =>
  `<pre tabindex="0"><code>${highlight(text, language)}</code></pre>\n`;

/**
 * @param {string} markdown
 * @param {(href: string, isImage: boolean) => string} relink Gives a link's address on the site.
 */
export function render(markdown, relink) {
  const slugger = new Slugger();
  /** @type {Heading[]} */
  const headings = [];
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "link" || token.type === "image")
        token.href = relink(token.href, token.type === "image");
    },
    renderer: {
      heading({ tokens, depth }) {
        const text = this.parser.parseInline(tokens, this.parser.textRenderer);
        const id = slugger.slug(text);
        headings.push({ depth, text, id });
        const anchor =
          depth > 1 ? `<a class="anchor" href="#${id}" aria-label="Link to this section">#</a>` : "";
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}${anchor}</h${depth}>\n`;
      },
      // Flags may follow the language, as in `rust,no_run`.
      code: ({ text, lang = "" }) => codeBlock(text, lang.replace(/[\s,].*/, "")),
      table(token) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>\n`;
      },
      tablecell({ tokens, text, header, align }) {
        // A blank corner heads nothing.
        const tag = header && text ? "th" : "td";
        const size = text.length <= 12 ? ' class="short"' : text.length > 40 ? ' class="long"' : "";
        return `<${tag}${size}${align ? ` align="${align}"` : ""}>${this.parser.parseInline(tokens)}</${tag}>`;
      },
    },
  });
  return { html: marked.parse(markdown, { async: false }), headings };
}
