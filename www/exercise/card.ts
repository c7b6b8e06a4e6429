// The report card. A press on a fault loads the next case that has it.

import { element } from "../figure/dom";
import type { ExamReport, Row } from "./report";

export class Card {
  readonly root = element("div", { class: "report" });
  readonly #load: (index: number) => void;
  #key = "";

  constructor(load: (index: number) => void) {
    this.#load = load;
  }

  /** The last card stays, faded, while the code is being changed. */
  show(exam: ExamReport | null): void {
    this.root.classList.toggle("stale", !exam?.rows);
    const key = JSON.stringify(exam?.rows);
    if (!exam?.rows || key === this.#key) return;
    this.#key = key;
    const titles = ["Cases", "Hit", "Late by", "Faults: press to see one"];
    const head = element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title)));
    const body = element("tbody", {}, ...exam.rows.map((row) => this.#row(row)));
    const caption = element("caption", {}, exam.summary ?? "");
    this.root.replaceChildren(element("table", {}, caption, element("thead", {}, head), body));
  }

  clear(): void {
    this.#key = "";
    this.root.replaceChildren();
  }

  #row({ title, share, hit, late, faults }: Row): HTMLElement {
    const buttons = faults.map(({ word, isMild, cases }) => {
      const button = element(
        "button",
        { type: "button", class: isMild ? "mild" : "" },
        `${cases.length} ${word}`,
      );
      let presses = 0;
      button.addEventListener("click", () => this.#load(cases[presses++ % cases.length] ?? 0));
      return button;
    });
    const rate = element("td", { class: share === null ? "" : "share" }, hit);
    rate.style.setProperty("--share", `${100 * (share ?? 0)}%`);
    const cells = [
      rate,
      element("td", {}, late),
      element("td", {}, ...(buttons.length ? buttons : ["none"])),
    ];
    return element("tr", {}, element("th", { scope: "row" }, title), ...cells);
  }
}
