// The side panel: the preset's note, the controls, and the tables of results.

import { createWidget, keyOf, type Widget } from "./controls/widget";
import { cached, element, setChildren, setText } from "./dom";
import type { Driver } from "./driver";
import type { FrameReport, PanelReport } from "./reports";
import { Tables } from "./tables";

export class Panel {
  readonly #note = element("p", { class: "note" });
  readonly #open = element("div", { class: "controls" });
  readonly #tables = new Tables();
  readonly #refusal = element("p", { class: "problem", role: "alert" });
  readonly #folded = element("div", { class: "folded" });
  readonly root = element(
    "div",
    { class: "panel", role: "group", "aria-label": "Controls", tabindex: 0 },
    element(
      "div",
      { class: "settings" },
      this.#note,
      this.#open,
      element("slot", { name: "tools" }),
      this.#folded,
    ),
    this.#tables.root,
  );
  readonly #groups = new Map<string, { root: HTMLElement; body: HTMLElement }>();
  readonly #helps = new Map<string, HTMLElement>();
  readonly #driver: Driver;
  #widgets = new Map<string, Widget>();
  #report: PanelReport | undefined;
  #only: string[] | undefined;
  #overwrite = false;
  /** The fields and the refusal that were last laid out, or "" if the report has changed since. */
  #fieldsKey = "";

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  /** Takes effect at the next `show`. With `overwrite`, what is half typed is dropped. */
  setControls(report: PanelReport, only: string[] | undefined, overwrite: boolean): void {
    [this.#report, this.#only, this.#overwrite, this.#fieldsKey] = [report, only, overwrite, ""];
    setText(this.#note, report.note);
  }

  show(frame: FrameReport): void {
    this.#tables.show(frame.tables);
    const key = JSON.stringify([frame.fields, frame.refusal]);
    if (this.#report && key !== this.#fieldsKey) this.#layOut(this.#report, frame);
    [this.#fieldsKey, this.#overwrite] = [key, false];
  }

  #layOut({ scene, controls }: PanelReport, { fields, refusal }: FrameReport): void {
    const [only, known] = [this.#only, this.#widgets];
    const members = new Map<string, HTMLElement[]>([["", []]]);
    this.#widgets = new Map();
    for (const listed of controls.filter(({ name, group }) => only?.includes(name) ?? group !== null)) {
      if (listed.kind === "code") continue;
      const own = listed.kind === "fields" ? fields.filter(({ name }) => name === listed.name) : [listed];
      const nodes = own.map((control) => {
        const key = scene + keyOf(control);
        const widget = known.get(key) ?? createWidget(control, this.#driver);
        widget.show(control, this.#overwrite || !known.has(key));
        this.#widgets.set(key, widget);
        return widget.root;
      });
      if (nodes.length === 0) continue;
      const { help } = listed;
      if (help)
        nodes.push(cached(this.#helps, listed.name + help, () => element("p", { class: "help" }, help)));
      cached(members, only ? "" : (listed.group ?? ""), () => []).push(...nodes);
    }
    // A button's refusal goes under the whole row, so that no button moves from under the pointer.
    const refused = refusal && controls.find(({ name }) => name === refusal.name);
    if (refused) members.get(only ? "" : (refused.group ?? ""))?.push(this.#refusal);
    setText(this.#refusal, refusal?.title ?? "");
    const sections: HTMLElement[] = [];
    for (const [title, nodes] of members) {
      const group = title ? cached(this.#groups, title, () => foldedGroup(title)) : undefined;
      setChildren(group?.body ?? this.#open, nodes);
      if (group) sections.push(group.root);
    }
    setChildren(this.#folded, sections);
  }
}

function foldedGroup(title: string): { root: HTMLElement; body: HTMLElement } {
  const body = element("div", { class: "controls" });
  return { root: element("details", {}, element("summary", {}, title), body), body };
}
