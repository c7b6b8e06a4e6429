// Reads the form as a figure's attributes. What is left at its default is not written.

import { required } from "../playground/page";
import { type Embed, USUAL_STAGE_HEIGHT } from "./code";

export const form = required<HTMLFormElement>("form");
export const LOOK = ["controls", "plots", "hide", "caption", "labels", "y-axis", "theme", "autoplay", "grow"];

const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
const inputs = (selector: string) => [...form.querySelectorAll<HTMLInputElement>(selector)];
const values = (selector: string) => inputs(selector).map(({ value }) => value);
export const chosen = (name: string): string => field(name).value.trim();

function controls(): string {
  if (chosen("controls") !== "some") return chosen("controls") === "none" ? "none" : "";
  return values("[name=control]:checked").join(" ") || "none";
}

function plots(): string {
  const shown = values("[name=plot]:checked");
  if (shown.length === 0) return "none";
  return shown.length === values("[name=plot]").length ? "" : shown.join(" ");
}

function labels(): string {
  if (!field("worded").checked) return "none";
  const renames = inputs("#words input")
    .filter(({ value }) => value.trim())
    .map(({ name, value }) => [name.slice("word:".length), value.trim()]);
  return renames.length ? JSON.stringify(Object.fromEntries(renames)) : "";
}

/** The last height that was allowed stands while another is half typed. */
let stageHeight = USUAL_STAGE_HEIGHT;

export function readLook(): Embed {
  if (field("height").validity.valid) stageHeight = field("height").valueAsNumber;
  const attributes = {
    controls: controls(),
    plots: plots(),
    hide: values("[name=part]:not(:checked, :disabled)").join(" "),
    caption: chosen("caption"),
    labels: labels(),
    "y-axis": chosen("y-axis"),
    theme: chosen("theme"),
    autoplay: field("autoplay").checked ? "" : "false",
    grow: field("grow").checked && !field("grow").disabled ? "grow" : "",
  };
  return {
    attributes: Object.fromEntries(Object.entries(attributes).filter(([, value]) => value)),
    stageHeight: stageHeight === USUAL_STAGE_HEIGHT ? undefined : stageHeight,
  };
}

/** Puts away the choices that others have made pointless. */
export function tidyForm(): void {
  // These two are in the panel.
  for (const part of inputs("[name=part]:is([value=note], [value=tables])"))
    part.disabled = controls() === "none";
  field("grow").disabled = chosen("source") === "iframe";
  required("#controls").hidden = chosen("controls") !== "some";
  required("#renames").hidden = !field("worded").checked;
  required("#height-problem").hidden = field("height").validity.valid;
  field("height").setAttribute("aria-invalid", String(!field("height").validity.valid));
  required("#folder").hidden = chosen("source") !== "own";
  required("#picture").hidden = chosen("source") === "iframe";
  required("#picture-file").hidden = chosen("picture") !== "file";
  required("#still").hidden = chosen("picture") === "none";
}

export type Entries = Record<string, string | boolean>;

const isTick = ({ type }: HTMLInputElement) => type === "checkbox" || type === "radio";
const keyOf = (input: HTMLInputElement) => (isTick(input) ? `${input.name}=${input.value}` : input.name);

export const saveForm = (): Entries =>
  Object.fromEntries(inputs("[name]").map((it) => [keyOf(it), isTick(it) ? it.checked : it.value]));

export function restoreForm(entries: Entries): void {
  for (const input of inputs("[name]")) {
    const entry = entries[keyOf(input)];
    if (typeof entry === "boolean") input.checked = entry;
    else if (entry !== undefined) input.value = entry;
  }
}
