// The shapes of what the engine reports. `src/scene/figure/report.rs` writes them.

export interface Named {
  name: string;
  title: string;
}

export interface SceneEntry extends Named {
  presets: Named[];
}

export interface Range {
  min: number;
  max: number;
  step: number;
  unit: string;
}

export type Control = { name: string; label: string; group: string; ink: string | null } & (
  | { kind: "number"; value: number; details: Range }
  | { kind: "choice"; value: string; details: Named[] }
  | { kind: "flag"; value: boolean }
  | { kind: "formula"; value: string }
  | { kind: "action"; value: null }
);

export interface PanelReport {
  scene: string;
  preset: string;
  params: Record<string, unknown>;
  note: string;
  controls: Control[];
  canUndo: boolean;
  canRedo: boolean;
}

export interface Handle {
  id: string;
  label: string;
  x: number;
  y: number;
  ink: string;
  style: "knob" | "body" | "quiet";
}

export interface Table {
  columns: string[];
  rows: { ink: string | null; cells: string[] }[];
}

export interface FrameReport {
  revision: number;
  time: number;
  start: number;
  end: number;
  /** When it starts again, unless it is live. */
  loop: number | null;
  playing: boolean;
  /** Whether the next frame would differ from this one. */
  moving: boolean;
  takesPointer: boolean;
  takesKeys: boolean;
  plotRows: number;
  handles: Handle[];
  hint: string;
  sentence: string;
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
