// A plain text area over a coloured copy of its text. So typing and screen readers work as the browser has them.

import jsTokens from "js-tokens";
import { element } from "../figure/dom";

const KEYWORDS = new Set(
  `async await break case catch class const continue default delete do else export extends false finally for function if
  import in instanceof let new null of return switch this throw true try typeof undefined var void while yield`.split(
    /\s+/,
  ),
);

function colourOf({ type, value }: { type: string; value: string }): string {
  if (type.endsWith("Comment")) return "comment";
  if (type === "NumericLiteral") return "numeral";
  if (/String|Template|RegularExpression/.test(type)) return "string";
  return KEYWORDS.has(value) ? "keyword" : "";
}

function colouredLines(code: string): HTMLElement[] {
  const lines = [element("div")];
  for (const token of jsTokens(code)) {
    const colour = colourOf(token);
    for (const [index, text] of token.value.split("\n").entries()) {
      if (index > 0) lines.push(element("div"));
      if (text) lines.at(-1)?.append(colour ? element("span", { class: colour }, text) : text);
    }
  }
  return lines;
}

/** Where in `text` its last difference from `old` ends. */
function endOfChange(old: string, text: string): number {
  let same = 0;
  while (same < text.length && old.at(-1 - same) === text.at(-1 - same)) same++;
  return text.length - same;
}

export class Editor {
  readonly #copy = element("div", { class: "coloured", "aria-hidden": "true" });
  readonly input = element("textarea", {
    "aria-label": "Your code",
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
  });
  readonly root = element(
    "div",
    { class: "editor" },
    element("div", { class: "sheet" }, this.#copy, this.input),
  );

  constructor() {
    this.input.addEventListener("input", () => this.#colour());
    this.input.addEventListener("beforeinput", (event) => {
      const before = this.input.value.slice(0, this.input.selectionStart);
      const indent =
        before.slice(before.lastIndexOf("\n") + 1).match(/^[ \t]*/)?.[0] +
        (/[{[(]$/.test(before) ? "  " : "");
      if (event.inputType !== "insertLineBreak" || !indent) return;
      // Unlike setting the text, this command sends `input` and keeps the caret in view.
      if (this.input.ownerDocument.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
    });
  }

  show(code: string): void {
    // A text area has only one kind of line end.
    const [old, text] = [this.input.value, code.replace(/\r\n?/g, "\n")];
    // Setting equal text would move the caret.
    if (old === text && this.#copy.firstChild) return;
    this.input.value = text;
    this.#colour();
    if (!this.input.matches(":focus")) return;
    const caret = endOfChange(old, text);
    this.input.setSelectionRange(caret, caret);
    this.#copy.children[text.slice(0, caret).split("\n").length - 1]?.scrollIntoView({ block: "nearest" });
  }

  /** Marks a line, counted from 1, and brings it into view. With 0, none is marked. */
  mark(number: number): void {
    const [old, line] = [this.#copy.querySelector(".marked"), this.#copy.children[number - 1]];
    if (old === line) return;
    old?.classList.remove("marked");
    line?.classList.add("marked");
    if (line instanceof HTMLElement) this.root.scrollTop = line.offsetTop - this.root.clientHeight / 2;
  }

  #colour(): void {
    this.#copy.replaceChildren(...colouredLines(this.input.value));
  }
}
