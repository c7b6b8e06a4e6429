// The library call behind a scene's result, as `Model::call` gives it.

import type {
  AimCall,
  CoverCall,
  LobQuery,
  MissileCall,
  SlideQuery,
  SweepQuery,
  TrackCall,
  WorldCall,
} from "./calls.generated";

export type Call =
  | { kind: "aim"; input: AimCall }
  | { kind: "cover"; input: CoverCall }
  | { kind: "lob"; input: LobQuery }
  | { kind: "track"; input: TrackCall }
  | { kind: "sweep"; input: SweepQuery }
  | { kind: "slide"; input: SlideQuery }
  | { kind: "missile"; input: MissileCall }
  | { kind: "world"; input: WorldCall };

/** All of a query but its target. */
export type Duel = NonNullable<TrackCall["query"]>;
export type MethodSpec = AimCall["methods"][number];

export const methodName = ({ method }: MethodSpec) => method ?? "earliest";

/** Says that the page's times start earlier than the answer's, if they do. */
export function clockNote({ pathTime, pathRate }: Duel): string[] {
  if (pathRate !== undefined) return ["// Times count from the order to fire."];
  return pathTime
    ? [`// Times count from the order to fire, which is at ${pathTime} s on the page's clock.`]
    : [];
}

/** Points in one array need one length. */
export const level = (points: number[][]): number[][] =>
  points.map(([x = 0, y = 0, z = 0]) => (points.some((point) => point.length > 2) ? [x, y, z] : [x, y]));
