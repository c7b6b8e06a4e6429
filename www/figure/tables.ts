// The tables of results.

import { element, swatch } from "./dom";
import type { Table } from "./reports";

export class Tables {
  readonly root = element("div", { class: "tables", role: "group", "aria-label": "Results", tabindex: 0 });
  #key = "";

  show(tables: Table[]): void {
    const key = JSON.stringify(tables);
    if (key !== this.#key) this.root.replaceChildren(...tables.flatMap(table));
    this.#key = key;
  }
}

function table({ columns, rows, footnote }: Table): HTMLElement[] {
  const head = element("tr", {}, ...columns.map((title) => element("th", { scope: "col" }, title)));
  const body = rows.map(({ ink, cells: [name = "", ...cells] }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, ...swatch(ink), name),
      ...cells.map((cell) => element("td", {}, cell)),
    ),
  );
  return [
    element("table", {}, element("thead", {}, head), element("tbody", {}, ...body)),
    ...(footnote ? [element("p", { class: "help" }, footnote)] : []),
  ];
}
