// The library call behind a scene's result, as `Model::call` describes it. The shapes are the library's own.

export type Vector = number[];
export type Numbers = Record<string, number | Vector>;

export type PathSpec =
  | { kind: "linear"; position: Vector; velocity: Vector }
  | { kind: "circle"; center: Vector; radius: number; angularSpeed: number; phase: number }
  | { kind: "formula"; x: string; y: string; z?: string; params: Record<string, number> }
  | { kind: "waypoints"; points: Vector[]; speed: number; smooth: boolean; loop: boolean };

export interface AimCall {
  shooter: { position: Vector; velocity?: Vector; facing?: Vector; turnRate?: number };
  target: PathSpec;
  shot: Numbers & { speed: number };
  pathTime: number;
  horizon: number;
  tolerance: number;
  method: string;
  pieces?: number;
  precision?: number;
}

export interface Body {
  position: Vector;
  velocity: Vector;
  rotation: number | Vector;
  parts: ({ kind: "sphere"; center: Vector; radius: number } | { kind: "triangle"; points: Vector[] })[];
}

export interface MissileCall {
  launch: {
    position: Vector;
    heading: number;
    speed: number;
    airframe: Numbers;
    guidance: { kind: string } & Record<string, string | number | boolean>;
  };
  /** It is at position + velocity·t + sway·(1 − cos(frequency·t)). */
  target: { position: Vector; velocity: Vector; radius: number; sway: Vector; frequency: number };
  dt: number;
}

export type Call =
  | { kind: "aim"; input: AimCall }
  | {
      kind: "track";
      input: Omit<AimCall, "target"> & { memory: number; now: number; sightings: [number, number, number][] };
    }
  | { kind: "sweep"; input: { a: Body; b: Body; horizon: number; ignoreSeparating: boolean } }
  | { kind: "missile"; input: MissileCall }
  | { kind: "world"; input: string };
