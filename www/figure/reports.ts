// The shapes of what the engine reports. `report.rs` and `panel.rs` in `src/scene/figure` write them.

export interface Named {
  name: string;
  title: string;
}

export interface SceneEntry extends Named {
  presets: Named[];
}

/** A slider's usual range. Only `limits` refuses anything. */
export interface Range {
  min: number;
  max: number;
  step: number;
  unit: string;
  limits: [number, number] | null;
  whole: boolean;
}

interface Labelled {
  name: string;
  /** Which piece of the parameter `name` this edits, or "" for the whole. */
  field: string;
  label: string;
  ink: string | null;
}

/** A point's details are how many axes to show. */
export type Control = Labelled &
  (
    | { kind: "number"; value: number; details: Range }
    | { kind: "point"; value: number[]; details: number }
    | { kind: "choice"; value: string; details: Named[] }
    | { kind: "flag"; value: boolean; details: null }
    | { kind: "formula"; value: string; details: null }
    | { kind: "action"; value: null; details: null }
  );

export type ControlOf<Kind> = Extract<Control, { kind: Kind }>;

/** "fields" stands for those of the frame that have its name. "code" is the editor's.
 * With no group, it shows only if it is asked for. */
type Listed = (Control | (Labelled & { kind: "fields" }) | (Labelled & { kind: "code" })) & {
  group: string | null;
  help: string;
};

export interface PanelReport {
  scene: string;
  preset: string;
  params: Record<string, unknown>;
  note: string;
  controls: Listed[];
  canUndo: boolean;
  canRedo: boolean;
}

export interface Handle {
  id: string;
  label: string;
  /** Its numbers, in words. */
  reading: string;
  x: number;
  y: number;
  ink: string;
  /** A rider is on a moving thing, and has the id of the handle where that thing starts. */
  style: "knob" | "body" | "quiet" | "flush" | "rider";
}

export interface Table {
  columns: string[];
  rows: { ink: string | null; cells: string[] }[];
  footnote: string;
}

export interface FrameReport {
  revision: number;
  time: number;
  start: number;
  end: number;
  /** When it starts again, unless it is live. */
  loop: number | null;
  /** The seconds of the scene that pass in one of real time. */
  beat: number;
  playing: boolean;
  /** Whether the next frame would differ from this one. */
  moving: boolean;
  takesPointer: boolean;
  takesKeys: boolean;
  /** It takes the keys for roll and throttle too, and the pointer is a stick that springs back. */
  fliesInSpace: boolean;
  plotRows: number;
  handles: Handle[];
  hint: string;
  sentence: string;
  /** An action that leads out of what the sentence reports. */
  offer: Named | null;
  /** Why the last drag or button did nothing. Its name is that of the button, or "" for the stage. */
  refusal: Named | null;
  fields: Control[];
  legend: Named[];
  tables: Table[];
}

export interface Problem {
  message: string;
  field: string;
  /** The place in a formula, in code points from 0. */
  position: number | null;
}

/** The engine throws its problems as JSON text. */
export function problemOf(thrown: unknown): Problem {
  if (typeof thrown === "string") return JSON.parse(thrown);
  return { message: thrown instanceof Error ? thrown.message : String(thrown), field: "", position: null };
}

/** Whether the engine refused because its download lacks a part that the whole has. */
export function needsWhole(thrown: unknown): boolean {
  return problemOf(thrown).field === "download";
}
