// The inputs of a number, and of a point.

import { element } from "../dom";
import type { ControlOf, Range } from "../reports";
import { Entry } from "./entry";
import type { Inputs } from "./inputs";
import type { Setting } from "./setting";
import { Slider } from "./slider";
import { stretched, suits } from "./stretch";
import { typedCoordinates, typedNumber } from "./typed-number";

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A field for one number. The up and down arrows change it by `step()`, or by ten of those with Shift. */
function numberEntry(setting: Setting, read: (text: string) => unknown, step: (value: number) => number) {
  const entry: Entry = new Entry(setting.typed(() => entry.input, read));
  const { input } = entry;
  let latest = 0;
  input.role = "spinbutton";
  input.addEventListener("keydown", (event) => {
    const steps = (STEPS[event.key] ?? 0) * (event.shiftKey ? 10 : 1);
    if (!steps) return;
    event.preventDefault();
    const from =
      Number.isNaN(Number.parseFloat(input.value)) || !Number(input.value) ? latest : Number(input.value);
    entry.enter(String(Number((from + steps * step(from)).toPrecision(12))));
  });
  const show = (value: number, overwrite: boolean) => {
    latest = value;
    input.ariaValueNow = String(value);
    // "1/60" stays as it was typed.
    entry.show(String(value), overwrite, (typed) => {
      try {
        return typedNumber(typed) === value;
      } catch {
        return false;
      }
    });
  };
  return { entry, show };
}

export function numberInputs(first: ControlOf<"number">, setting: Setting): Inputs<ControlOf<"number">> {
  let [usual, range]: [Range, Range] = [first.details, first.details];
  const { entry, show } = numberEntry(setting, typedNumber, () => range.step);
  const slider = new Slider(
    `${first.label} slider`,
    (value) => {
      show(value, true);
      setting.offer(value, false, entry.input);
    },
    () => setting.commit(),
  );
  return {
    fields: [entry.input],
    nodes: [entry.input, element("span", { class: "unit" }, usual.unit), slider.input],
    show({ value, details }, overwrite) {
      const isStale = overwrite || details.max !== usual.max || !suits(range, value);
      if (isStale && !slider.held) [usual, range] = [details, stretched(details, value)];
      slider.setRange(range.min, range.max, range.step);
      slider.show(value);
      show(value, overwrite);
    },
  };
}

export function pointInputs(first: ControlOf<"point">, setting: Setting): Inputs<ControlOf<"point">> {
  let point = first.value;
  // The scene keeps each axis that is null, such as a z that is not on show.
  const replaced = (axis: number, text: string) => {
    const pasted = typedCoordinates(text);
    if (pasted && pasted.length > 3) throw new Error("A point has two or three numbers.");
    const changed = [0, 1, 2].map((index) => pasted?.[index] ?? null);
    if (!pasted) changed[axis] = typedNumber(text);
    return changed;
  };
  const step = () => 10 ** Math.floor(Math.log10(Math.hypot(...point) || 100) - 2);
  const axes = [..."xyz"].slice(0, first.details).map((name, axis) => {
    const { entry, show } = numberEntry(setting, (text) => replaced(axis, text), step);
    entry.input.ariaLabel = `${first.label} ${name}`;
    return { entry, show, node: element("span", { "data-axis": name }, entry.input) };
  });
  return {
    fields: axes.map(({ entry }) => entry.input),
    nodes: [element("div", { class: "axes" }, ...axes.map(({ node }) => node))],
    show({ value }, overwrite) {
      point = value;
      for (const [axis, { show }] of axes.entries()) show(value[axis] ?? 0, overwrite);
    },
  };
}
