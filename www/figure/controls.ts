// One control for each kind of parameter.

import { element, swatch } from "./dom";
import type { Driver } from "./driver";
import type { Control, Problem, Range } from "./reports";

export interface Widget {
  root: HTMLElement;
  /** Shows the scene's value, and drops any mistake typed over it. */
  show(value: Control["value"]): void;
}

/** Tries a value, and shows the problem with it if there is one. */
type Offer = (value: string | number | boolean, typed?: HTMLInputElement) => void;

export function createWidget(control: Control, driver: Driver): Widget {
  if (control.kind === "action") {
    const button = element("button", { type: "button", class: "action" }, control.label);
    button.addEventListener("click", () => driver.run((engine) => engine.act(control.name)));
    return { root: button, show: () => {} };
  }
  const id = `control-${control.name}`;
  const message = element("p", { class: "problem", id: `${id}-problem`, role: "alert" });
  const report = (problem?: Problem, typed?: HTMLInputElement) => {
    message.replaceChildren(...(problem ? [...marked(typed?.value ?? "", problem), problem.message] : []));
    field.setAttribute("aria-invalid", String(problem !== undefined));
  };
  const offer: Offer = (value, typed) =>
    report(
      driver.run((engine) => engine.set(JSON.stringify({ [control.name]: value }))),
      typed,
    );
  const { field, extras, show } = inputs(control, offer);
  field.id = id;
  field.setAttribute("aria-describedby", message.id);
  const label = element("label", { for: id }, ...swatch(control.ink), control.label);
  const root = element("div", { class: `control ${control.kind}` }, label, field, ...extras, message);
  root.addEventListener("change", () => driver.run((engine) => engine.commit()));
  return {
    root,
    show(value) {
      show(value);
      report();
    },
  };
}

/** The text around a mistake, with its place marked. */
function marked(text: string, { position }: Problem): HTMLElement[] {
  if (position === null) return [];
  const characters = [...text];
  const part = (from: number, to: number) => characters.slice(Math.max(0, from), to).join("");
  const mark = element("mark", {}, part(position, position + 1) || " ");
  return [element("code", {}, part(position - 18, position), mark, part(position + 1, position + 14))];
}

interface Inputs {
  field: HTMLElement;
  extras: HTMLElement[];
  show: Widget["show"];
}

function inputs(control: Exclude<Control, { kind: "action" }>, offer: Offer): Inputs {
  if (control.kind === "number") return numberInputs(control.label, control.details, offer);
  if (control.kind === "choice") {
    const field = element(
      "select",
      {},
      ...control.details.map((option) => new Option(option.title, option.name)),
    );
    field.addEventListener("input", () => offer(field.value));
    return { field, extras: [], show: (value) => Object.assign(field, { value }) };
  }
  if (control.kind === "flag") {
    const field = element("input", { type: "checkbox" });
    field.addEventListener("input", () => offer(field.checked));
    return { field, extras: [], show: (checked) => Object.assign(field, { checked }) };
  }
  const field = element("input", {
    type: "text",
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
  });
  field.addEventListener("input", () => offer(field.value, field));
  const show: Widget["show"] = (value) => {
    // Setting equal text would move the caret.
    if (field.value !== value) field.value = String(value);
  };
  return { field, extras: [], show };
}

function numberInputs(label: string, { min, max, step, unit }: Range, offer: Offer): Inputs {
  const field = element("input", { type: "number", min, max, step });
  const slider = element("input", { type: "range", min, max, step, "aria-label": `${label} slider` });
  field.addEventListener("input", () => {
    if (!Number.isNaN(field.valueAsNumber)) offer(field.valueAsNumber);
  });
  // "-" and "1e" are on the way to a number, so they are mistakes only once the field is left.
  field.addEventListener("change", () => {
    if (Number.isNaN(field.valueAsNumber)) offer(field.value);
  });
  slider.addEventListener("input", () => offer(slider.valueAsNumber));
  const show: Widget["show"] = (value) => {
    if (field.valueAsNumber !== value) field.value = String(value);
    slider.value = String(value);
  };
  return { field, extras: [element("span", { class: "unit" }, unit), slider], show };
}
