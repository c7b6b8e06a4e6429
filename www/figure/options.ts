// The attributes that choose what a figure shows, as opposed to what it simulates.

import type { Engine } from "#engine";
import { type Attributes, isOff, wordsOf } from "./attributes";
import type { FrameReport, PanelReport } from "./reports";

export interface Options {
  /** The names of the controls to show, or undefined for all. */
  controls: string[] | undefined;
  /** A bit for each plot to show. */
  plots: number;
  /** New words for old. Null hides the labels on the stage. */
  labels: Map<string, string> | null;
  yDown: boolean;
}

export const DEFAULT_OPTIONS: Options = { controls: undefined, plots: 0xff, labels: new Map(), yDown: false };

const PARTS = ["hint", "legend", "zoom", "handles", "sentence", "transport", "note", "tables"];

/** An attribute that holds a JSON object. */
export function jsonObject(name: string, text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    if (value instanceof Object && !Array.isArray(value)) return value as Record<string, unknown>;
  } catch {
    // The message below says more than the parser's would.
  }
  throw new Error(`${name} must be a JSON object with its names in double quotes, got ${text.slice(0, 60)}`);
}

/** The words of an attribute, each of which must be one of `allowed` if that is given. */
function words(host: Attributes, name: string, allowed?: string[]): string[] | undefined {
  const list = wordsOf(host, name);
  const wrong = list.find((word) => allowed && !allowed.includes(word));
  if (wrong) throw new Error(`${name} "${wrong}" is not known; the choices are ${allowed?.join(", ")}`);
  return list.length ? list : undefined;
}

export function readOptions(host: Attributes): Options {
  words(host, "hide", PARTS);
  words(host, "theme", ["auto", "light", "dark"]);
  const controls = words(host, "controls") ?? ["all"];
  const plots = words(host, "plots", ["all", "none", "1", "2", "3"]) ?? ["all"];
  const labels = host.getAttribute("labels") ?? "{}";
  const renames = () =>
    Object.entries(jsonObject("labels", labels)).map(([old, text]) => [old, String(text)] as const);
  return {
    controls: controls.includes("all") ? undefined : controls.filter((name) => name !== "none"),
    plots: plots.includes("all") ? 0xff : plots.reduce((bits, word) => bits | ((1 << Number(word)) >> 1), 0),
    labels: labels === "none" ? null : new Map(renames()),
    yDown: words(host, "y-axis", ["up", "down"])?.[0] === "down",
  };
}

/** Sets what the layout depends on. It is done at once, so that a figure has its size before it starts. */
export function layOut(host: Attributes, frame: HTMLElement): void {
  const isNone = (name: string) => String(wordsOf(host, name)) === "none";
  frame.dataset.hide = [...wordsOf(host, "hide"), ...["controls", "plots"].filter(isNone)].join(" ");
  frame.classList.toggle("coded", host.getAttribute("preset") === "your-code");
  frame.classList.toggle("grow", host.getAttribute("grow") !== null && !isOff(host, "grow"));
  frame.style.setProperty("--listed", String(wordsOf(host, "controls").length));
}

/** Throws if all that `controls` or `plots` asks for is absent from the scene as it is set. */
export function checkShown(engine: Engine, { controls, plots }: Options): void {
  const count = JSON.parse(engine.plotTitles()).length;
  if (plots && plots % 2 ** count === 0)
    throw new Error(`plots asks for a plot that is not there; this scene has ${count}`);
  if (!controls?.length) return;
  const panel: PanelReport = JSON.parse(engine.panel());
  const { fields }: FrameReport = JSON.parse(engine.frame());
  const shown = new Set(
    [...panel.controls.filter(({ kind }) => kind !== "fields"), ...fields].map(({ name }) => name),
  );
  if (!controls.some((name) => shown.has(name)))
    throw new Error(
      `controls "${controls[0]}" has no use as the scene is set; the choices are ${[...shown].join(", ")}`,
    );
}
