// Colours code, as classes that `www/guide/code.css` knows.

import hljs from "highlight.js/lib/common";
import python from "highlight.js/lib/languages/python";
import { escapeHtml } from "./html.js";

// The library has no GDScript, which is spelt like Python but for its keywords.
hljs.registerLanguage("gdscript", (api) => ({
  ...python(api),
  name: "GDScript",
  aliases: ["gd"],
  keywords: {
    keyword: "and const elif else extends for func if in match not or return var while",
    literal: "false null true",
    type: "Array bool Dictionary float int String Vector2 Vector3",
  },
}));

/**
 * The code as HTML. In a language that is not known, it is plain text.
 * @param {string} code
 * @param {string} language Its name, or the extension of its files.
 */
export function highlight(code, language) {
  return hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escapeHtml(code);
}
