// The side panel: the preset's note, the controls, and the tables of results.

import { createWidget, type Widget } from "./controls";
import { cached, element, setChildren, setText, swatch } from "./dom";
import type { Driver } from "./driver";
import type { Control, FrameReport, PanelReport, Table } from "./reports";

/** A widget with the value that it last showed. */
type Shown = Widget & { value?: Control["value"] };

export class Panel {
  readonly #note = element("p", { class: "note" });
  readonly #open = element("div", { class: "controls" });
  readonly #tables = element("div", { class: "tables" });
  readonly #folded = element("div");
  readonly root = element(
    "div",
    { class: "panel", role: "group", "aria-label": "Controls", tabindex: 0 },
    this.#note,
    this.#open,
    element("slot", { name: "tools" }),
    this.#tables,
    this.#folded,
  );
  readonly #widgets = new Map<string, Shown>();
  readonly #groups = new Map<string, { root: HTMLElement; body: HTMLElement }>();
  readonly #driver: Driver;
  #tablesKey = "";

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  /** A field keeps what was typed in it until its value changes, or `overwrite` is set. */
  showControls(panel: PanelReport, only: string[] | undefined, overwrite: boolean): void {
    setText(this.#note, panel.note);
    const members = new Map<string, HTMLElement[]>([["", []]]);
    for (const control of panel.controls.filter(({ name }) => only?.includes(name) ?? true)) {
      const key = `${panel.scene} ${control.name} ${control.label}`;
      const widget: Shown = cached(this.#widgets, key, () => createWidget(control, this.#driver));
      if (overwrite || widget.value !== control.value || !widget.root.parentNode) widget.show(control.value);
      widget.value = control.value;
      cached(members, only ? "" : control.group, () => []).push(widget.root);
    }
    const sections: HTMLElement[] = [];
    for (const [title, widgets] of members) {
      const group = title ? cached(this.#groups, title, () => foldedGroup(title)) : undefined;
      setChildren(group?.body ?? this.#open, widgets);
      if (group) sections.push(group.root);
    }
    setChildren(this.#folded, sections);
  }

  show(frame: FrameReport): void {
    const key = JSON.stringify(frame.tables);
    if (key !== this.#tablesKey) this.#tables.replaceChildren(...frame.tables.map(table));
    this.#tablesKey = key;
  }
}

function foldedGroup(title: string): { root: HTMLElement; body: HTMLElement } {
  const body = element("div", { class: "controls" });
  return { root: element("details", {}, element("summary", {}, title), body), body };
}

function table({ columns, rows }: Table): HTMLElement {
  const head = element("tr", {}, ...columns.map((title) => element("th", { scope: "col" }, title)));
  const body = rows.map(({ ink, cells: [name = "", ...cells] }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, ...swatch(ink), name),
      ...cells.map((cell) => element("td", {}, cell)),
    ),
  );
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
}
