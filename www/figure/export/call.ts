// The library call behind a scene's result, as `Model::call` describes it. The shapes are the library's own.

export type Vector = number[];
export type Numbers = Record<string, number | Vector>;

export type PathSpec =
  | { kind: "linear"; position: Vector; velocity: Vector }
  | { kind: "circle"; center: Vector; radius: number; angularSpeed: number; phase: number }
  | { kind: "formula"; x: string; y: string; z?: string; params: Record<string, number> }
  | { kind: "waypoints"; points: Vector[]; speed?: number; times?: number[]; smooth: boolean; loop: boolean };

/** All of a query but its target and its method. */
export interface Duel {
  shooter: { position: Vector; velocity?: Vector; facing?: Vector; turnRate?: number };
  shot: Numbers & { speed: number };
  pathTime?: number;
  horizon: number;
  tolerance: number;
}

export interface MethodSpec {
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

export interface Launch {
  position: Vector;
  heading: number;
  speed: number;
  airframe: Numbers;
  guidance: { kind: string } & Record<string, string | number | boolean>;
}

export interface MissileCall {
  launches: Record<string, Launch>;
  /** It is at position + velocity·t + sway·(1 − cos(frequency·t)). */
  target: { position: Vector; velocity: Vector; radius: number; sway: Vector; frequency: number };
  dt: number;
}

export interface AimCall {
  query: Duel & { target: PathSpec };
  /** The chosen one, and then those that it is compared with. */
  methods: [MethodSpec, ...MethodSpec[]];
  spatial: boolean;
}

export interface TrackCall {
  memory: number;
  now: number;
  sightings: [number, number, number][];
  /** Null until the target has been seen. */
  query: Duel | null;
}

export interface SweepCall {
  query: { a: Body; b: Body; horizon: number; ignoreSeparating: boolean };
  /** Those of the stepping test, if it is shown. */
  steps: number | null;
}

export type Call =
  | { kind: "aim"; input: AimCall }
  | { kind: "track"; input: TrackCall }
  | { kind: "sweep"; input: SweepCall }
  | { kind: "missile"; input: MissileCall }
  /** The snapshot is from the last edit, which was so many ticks ago. */
  | { kind: "world"; input: { snapshot: string; ticks: number } };

/** Says that the page's times start earlier than the answer's, if they do. */
export function clockNote({ pathTime }: Duel): string[] {
  return pathTime
    ? [`// Times count from the order to fire, which is at ${pathTime} s on the page's clock.`]
    : [];
}
