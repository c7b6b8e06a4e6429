// The dialog's menus, one for each question that the reader asks.

import { element } from "../../figure/dom";
import type { Answers, Question } from "./choices";

export class Pickers {
  readonly root = element("div", { class: "import-pickers" });
  readonly answers: Answers = new Map();
  readonly #onAnswer: () => void;
  #layout = "";

  constructor(onAnswer: () => void) {
    this.#onAnswer = onAnswer;
  }

  show(questions: Question[]): void {
    // Menus are rebuilt only when their options change, so that the one in use keeps the focus.
    const layout = JSON.stringify(questions.map(({ label, options }) => [label, options]));
    if (layout !== this.#layout) {
      const menus = questions.map((question, index) => this.#menuFor(question, `import-choice-${index}`));
      const focused = [...this.root.children].findIndex((menu) => menu.matches(":focus-within"));
      this.root.replaceChildren(...menus);
      menus[focused]?.querySelector("select")?.focus();
    }
    this.#layout = layout;
    this.root.querySelectorAll("select").forEach((select, index) => {
      const { options = [], chosen = -1 } = questions[index] ?? {};
      select.value = options[chosen] ?? "";
    });
  }

  #menuFor({ label, options }: Question, id: string): HTMLElement {
    const select = element(
      "select",
      { id },
      element("option", { value: "", disabled: "", hidden: "" }, "Choose…"),
      ...options.map((option) => element("option", { value: option }, option)),
    );
    select.addEventListener("change", () => {
      this.answers.set(label, select.value);
      this.#onAnswer();
    });
    return element("div", {}, element("label", { for: id }, label), select);
  }
}
