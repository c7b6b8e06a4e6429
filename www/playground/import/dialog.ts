// Where a path is typed, checked and corrected before it is imported.

import { element, setText } from "../../figure/dom";
import { Choices } from "./choices";
import styles from "./dialog.css";
import { describe, type ImportedPath } from "./path";
import { Pickers } from "./pickers";
import { previewOf } from "./preview";
import { pathFileText, readPath } from "./read";
import { addStyles } from "./styles";

const HINT = "Columns x, y or t, x, y, with any separator. Name them in a first line to add z.";
/** Long enough that a half-typed line is seldom called a mistake. */
const TYPING_PAUSE = 250;

export class ImportDialog {
  readonly #field = element("textarea", {
    "aria-label": "Table or SVG path",
    "aria-describedby": "import-statement",
    placeholder: "t, x, y\n0, -300, 40\n2, -50, 160\n5, 280, 60",
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  readonly #preview = element("div", { class: "import-preview" });
  readonly #pickers = new Pickers(() => this.#read());
  readonly #statement = element("p", { id: "import-statement", "aria-live": "polite" });
  readonly #accept = element("button", { type: "button", class: "import-accept" }, "Import");
  readonly #root = element("dialog", { class: "import-dialog", "aria-labelledby": "import-title" });
  #timer = 0;

  constructor(use: (path: ImportedPath) => Promise<void>) {
    const picker = element("input", { type: "file", accept: ".csv,.tsv,.txt,.json,.svg", hidden: "" });
    const choose = element("button", { type: "button" }, "Choose a file…");
    const cancel = element("button", { type: "button" }, "Cancel");
    this.#root.append(
      element("h2", { id: "import-title" }, "Import a path"),
      element(
        "p",
        { class: "import-lead" },
        "Paste cells from a spreadsheet, points from code or an SVG path, or drop a file.",
      ),
      element("div", { class: "import-panes" }, this.#field, this.#preview),
      this.#pickers.root,
      this.#statement,
      element("div", { class: "import-actions" }, choose, picker, cancel, this.#accept),
    );
    choose.addEventListener("click", () => picker.click());
    cancel.addEventListener("click", () => this.#root.close());
    picker.addEventListener("change", async () => {
      const file = picker.files?.[0];
      if (file) await this.fill(file);
      picker.value = "";
      this.#selectMistake();
    });
    this.#field.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#accept.disabled = false;
      this.#timer = window.setTimeout(() => this.#read(), TYPING_PAUSE);
    });
    this.#accept.addEventListener("click", async () => {
      const path = this.#read();
      if (!path) return;
      try {
        await use(path);
        this.#root.close();
      } catch (error) {
        this.showMistake(error);
      }
    });
    addStyles(styles);
    document.body.append(this.#root);
    this.#read();
  }

  get isOpen(): boolean {
    return this.#root.open;
  }

  open(): void {
    if (!this.isOpen) this.#root.showModal();
    this.#selectMistake();
  }

  /** The field has no line numbers, so the line that a mistake names is selected. */
  #selectMistake(): void {
    const line = Number(/^Line (\d+)/.exec(this.#statement.textContent ?? "")?.[1]);
    if (!line) return;
    const lines = this.#field.value.split("\n", line);
    const end = lines.join("\n").length;
    this.#field.focus();
    this.#field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    this.#field.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(this.#field).lineHeight);
  }

  /** Takes the text as if it were typed, and gives its path unless there is a mistake. */
  async fill(source: string | File): Promise<ImportedPath | undefined> {
    this.#pickers.answers.clear();
    try {
      this.#field.value = typeof source === "string" ? source : await pathFileText(source);
    } catch (error) {
      this.#pickers.show([]);
      this.showMistake(error);
      return undefined;
    }
    this.#field.setSelectionRange(0, 0);
    return this.#read();
  }

  showMistake(error: unknown): void {
    this.#show(error instanceof Error ? error.message : String(error), undefined, true);
  }

  #read(): ImportedPath | undefined {
    clearTimeout(this.#timer);
    const choices = new Choices(this.#pickers.answers);
    try {
      const path = this.#field.value.trim() ? readPath(this.#field.value, choices) : undefined;
      this.#show(path ? describe(path) : HINT, path, false);
      return path;
    } catch (error) {
      this.showMistake(error);
      return undefined;
    } finally {
      this.#pickers.show(choices.questions);
    }
  }

  #show(statement: string, path: ImportedPath | undefined, isMistake: boolean): void {
    setText(this.#statement, statement);
    this.#statement.classList.toggle("import-mistake", isMistake);
    this.#field.setAttribute("aria-invalid", String(isMistake));
    this.#preview.replaceChildren(path ? previewOf(path) : "No path yet");
    this.#accept.disabled = !path;
  }
}
