// What a kind of control gives its widget, and the kinds that need one element.

import { element } from "../dom";
import type { ControlOf } from "../reports";
import { Entry } from "./entry";
import type { Setting } from "./setting";

export interface Inputs<Shown> {
  /** Those that take the value. */
  fields: HTMLElement[];
  /** All that follows the label. */
  nodes: HTMLElement[];
  /** With `overwrite`, it also drops what is half typed. */
  show(control: Shown, overwrite: boolean): void;
}

const only = (field: HTMLElement) => ({ fields: [field], nodes: [field] });

export function choiceInputs(setting: Setting): Inputs<ControlOf<"choice">> {
  const field = element("select");
  let optionsKey = "";
  field.addEventListener("input", () => setting.offer(field.value, true, field));
  return {
    ...only(field),
    show({ details, value }) {
      const key = JSON.stringify(details);
      if (key !== optionsKey)
        field.replaceChildren(...details.map(({ title, name }) => new Option(title, name)));
      optionsKey = key;
      field.value = value;
    },
  };
}

export function flagInputs(setting: Setting): Inputs<ControlOf<"flag">> {
  const field = element("input", { type: "checkbox" });
  field.addEventListener("input", () => {
    if (!setting.offer(field.checked, true, field)) field.checked = !field.checked;
  });
  return { ...only(field), show: ({ value }) => Object.assign(field, { checked: value }) };
}

export function formulaInputs(setting: Setting): Inputs<ControlOf<"formula">> {
  const entry: Entry = new Entry(setting.typed(() => entry.input, String));
  return { ...only(entry.input), show: ({ value }, overwrite) => entry.show(value, overwrite) };
}
