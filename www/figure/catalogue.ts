// What scenes, layouts and presets there are. The build asks the wasm: see `src/scene/figure/catalogue.rs`.

import type { Named, SceneEntry } from "./reports";

export interface LayoutEntry {
  /** The values of the parameter `layout` that choose it. */
  names: string[];
  /** A parameter and its value. With that too, it takes over from an earlier layout of the same name. */
  onlyWith: [string, string] | null;
  download: string;
  /** How many axes of an imported path it uses, or 0 if it takes none. */
  importedAxes: number;
}

declare const CATALOGUE: (Named & {
  opening: string;
  presets: (Named & { choices: Record<string, string> })[];
  layouts: LayoutEntry[];
})[];

/** A preset, with any parameters that differ from it. An empty name is the default. */
export interface SceneSource {
  scene: string;
  preset?: string | undefined;
  params?: Record<string, unknown> | undefined;
}

/** The name of the download that holds every layout. */
export const WHOLE = "";

export const sceneEntries = (): SceneEntry[] =>
  CATALOGUE.map(({ name, title, presets }) => ({
    name,
    title,
    presets: presets.map(({ name, title }) => ({ name, title })),
  }));

/** The preset that a scene opens on. */
export const openingOf = (scene: string): string =>
  CATALOGUE.find(({ name }) => name === scene)?.opening ?? "";

/** Undefined if any of its names is not known. */
export function layoutOf({ scene, preset, params }: SceneSource): LayoutEntry | undefined {
  const entry = scene ? CATALOGUE.find(({ name }) => name === scene) : CATALOGUE[0];
  const own = entry?.presets.find(({ name }) => name === (preset || entry.opening))?.choices;
  const chosen: Record<string, unknown> = { ...own, ...params };
  const isChosen = ({ names, onlyWith }: LayoutEntry) =>
    names.includes(String(chosen.layout)) && (!onlyWith || String(chosen[onlyWith[0]]) === onlyWith[1]);
  return own && entry?.layouts.filter(isChosen).at(-1);
}

/** Of some parameters, those that choose a layout. */
export function choicesIn(params: object): Record<string, unknown> {
  const names = CATALOGUE.flatMap(({ layouts }) => layouts.map(({ onlyWith }) => onlyWith?.[0] ?? "layout"));
  return Object.fromEntries(Object.entries(params).filter(([name]) => names.includes(name)));
}

/** What is not known takes the whole, which can say what is wrong with it. */
export const downloadOf = (source: SceneSource): string => layoutOf(source)?.download ?? WHOLE;

/** Reads JSON from outside. What is not a scene has no known name, and is left for the engine to refuse. */
export function sourceIn(json: string): SceneSource {
  try {
    return { scene: "?", ...JSON.parse(json) };
  } catch {
    return { scene: "?" };
  }
}
