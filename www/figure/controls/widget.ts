// One control: its label, its inputs, and the message for a mistake.

import { element, swatch } from "../dom";
import type { Driver } from "../driver";
import type { Control } from "../reports";
import { choiceInputs, flagInputs, formulaInputs, type Inputs } from "./inputs";
import { numberInputs, pointInputs } from "./numbers";
import { Setting } from "./setting";

export interface Widget {
  root: HTMLElement;
  /** Shows the scene's value. With `overwrite`, it also drops what is half typed. */
  show(control: Control, overwrite: boolean): void;
}

/** Controls of one key can share a widget. */
export function keyOf({ name, field, label, ink, kind, details }: Control): string {
  return JSON.stringify([name, field, label, ink, kind, kind === "point" && details]);
}

function inputsFor(control: Control, setting: Setting): Inputs<Control> {
  if (control.kind === "number") return numberInputs(control, setting);
  if (control.kind === "point") return pointInputs(control, setting);
  if (control.kind === "choice") return choiceInputs(setting);
  return control.kind === "flag" ? flagInputs(setting) : formulaInputs(setting);
}

export function createWidget(control: Control, driver: Driver): Widget {
  if (control.kind === "action") {
    const button = element("button", { type: "button", class: "action" }, control.label);
    button.addEventListener("click", () => driver.run((engine) => engine.act(control.name)));
    return { root: button, show: () => {} };
  }
  const id = ["control", control.name, ...(control.field.match(/\S+/g) ?? [])].join("-");
  const setting = new Setting(control, driver);
  const { fields, nodes, show } = inputsFor(control, setting);
  setting.message.id = `${id}-problem`;
  for (const [index, field] of fields.entries()) {
    field.id = fields.length > 1 ? `${id}-${index}` : id;
    field.setAttribute("aria-describedby", setting.message.id);
    field.setAttribute("aria-invalid", "false");
  }
  // A point's fields have names of their own.
  const title = fields.length > 1 ? element("span") : element("label", { for: id });
  title.className = "title";
  title.append(...swatch(control.ink), control.label);
  const root = element("div", { class: `control ${control.kind}` }, title, ...nodes, setting.message);
  let shown = "";
  return {
    root,
    show(latest, overwrite) {
      const key = JSON.stringify([latest.value, latest.details]);
      if (key === shown && !overwrite) return;
      shown = key;
      show(latest, overwrite);
      if (!fields.some((field) => field.hasAttribute("data-typing"))) setting.report();
    },
  };
}
