// Reads the form as a figure's attributes, and fills it from them. What is left at its default is not written.

import { isOff, wordsOf } from "../figure/attributes";
import { readOptions } from "../figure/options";
import { required } from "../playground/page";
import { type Attributes, type Embed, USUAL_STAGE_HEIGHT } from "./code";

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

export const isStageHeight = (pixels: number): boolean =>
  Number.isInteger(pixels) && pixels >= Number(field("height").min) && pixels <= Number(field("height").max);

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
  const written = Object.entries(attributes).filter(([, value]) => value);
  return {
    attributes: Object.fromEntries(written.map(([name, value]) => [name, name === "grow" ? "" : value])),
    stageHeight: stageHeight === USUAL_STAGE_HEIGHT ? undefined : stageHeight,
  };
}

/** Lets attributes be read as an element's are. */
export const asElement = (attributes: Attributes) => ({
  getAttribute: (name: string) => attributes[name] ?? null,
});

/** The opposite of `readLook`, as far as the form has fields for it. */
export function fillLook(look: Attributes, height = USUAL_STAGE_HEIGHT): void {
  const figure = asElement(look);
  const { controls, plots, labels, yDown } = readOptions(figure);
  const tick = (name: string, isTicked: (value: string) => boolean) => {
    for (const input of inputs(`[name=${name}]`)) input.checked = isTicked(input.value);
  };
  field("controls").value = controls ? (controls.length ? "some" : "none") : "all";
  if (controls?.length) tick("control", (name) => controls.includes(name));
  tick("plot", (number) => Boolean(plots & (1 << (Number(number) - 1))));
  tick("part", (name) => !wordsOf(figure, "hide").includes(name));
  tick("worded", () => labels !== null);
  tick("autoplay", () => !isOff(figure, "autoplay"));
  tick("grow", () => "grow" in look && !isOff(figure, "grow"));
  for (const input of inputs("#words input"))
    input.value = labels?.get(input.name.slice("word:".length)) ?? "";
  field("caption").value = look.caption ?? "";
  field("y-axis").value = yDown ? "down" : "";
  field("theme").value = wordsOf(figure, "theme")[0]?.replace("auto", "") ?? "";
  field("height").value = String(height);
}

export function choose(name: string, value: string): void {
  field(name).value = value;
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
