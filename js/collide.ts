import { call, exports } from "./boundary/call.js";
import { sweepPrebuilt } from "./boundary/prebuilt.js";
import { own, release } from "./boundary/resource.js";
import type { Vector, VectorInput } from "./vector.js";

/** A solid ball or, in 2D, a disc. */
export interface SpherePart {
  kind: "sphere";
  center: VectorInput;
  /** With 0, the part is a point. */
  radius: number;
}

/** A filled, two-sided triangle. It may be collapsed to a segment or a point. */
export interface TrianglePart {
  kind: "triangle";
  /** The three corners. */
  points: readonly VectorInput[];
}

/** Many triangles, laid out as for a GPU. A mesh is a surface: its inside is empty. */
export interface MeshPart {
  kind: "mesh";
  /** x, y and z of each point in turn. */
  positions: ArrayLike<number>;
  /** Three points for each triangle. Without it, every three points in a row are one. */
  indices?: ArrayLike<number> | null | undefined;
}

/** A piece of a body, placed relative to the body. */
export type Part = SpherePart | TrianglePart | MeshPart;

/**
 * An angle in radians from +x toward +y, or a quaternion: `[x, y, z, w]`, or any object with those
 * fields, such as a three.js quaternion.
 */
export type Rotation =
  | number
  | readonly number[]
  | Float32Array
  | Float64Array
  | { readonly x: number; readonly y: number; readonly z: number; readonly w: number };

/** Parts that move together in a straight line, without spinning. */
export interface Body {
  /** Where the body is at time 0. */
  position: VectorInput;
  /** The default is at rest. */
  velocity?: VectorInput | undefined;
  /** Turns the parts about `position`. */
  rotation?: Rotation | undefined;
  parts: readonly Part[] | Collider;
}

export interface SweepQuery {
  a: Body;
  b: Body;
  /** The latest time of a contact, in seconds from now. */
  horizon: number;
  /** Skips each pair of parts that touches at the start but slides or moves apart. The default is false. */
  ignoreSeparating?: boolean | undefined;
  /** Selects the stepping method, which looks only at time 0 and after each of this many steps, and so tunnels. */
  steps?: number | undefined;
}

/** The first moment at which two bodies share a point. */
export interface Contact {
  /** In seconds from now. */
  time: number;
  /** A point on both bodies, in world coordinates. */
  point: Vector;
  /** The unit vector from `a` toward `b`. */
  normal: Vector;
  /** The index in `a.parts` of the part that touches. */
  partA: number;
  /** The index in `b.parts` of the part that touches. */
  partB: number;
  /** True when those parts touch or overlap at time 0. */
  startsInContact: boolean;
  /** For two spheres in relative motion, when they part again. */
  exitTime?: number;
  /** If `partA` is a mesh, which of its triangles touches. */
  triangleA?: number;
  /** If `partB` is a mesh, which of its triangles touches. */
  triangleB?: number;
}

/** A body's parts, checked, copied and indexed once for many sweeps. */
export class Collider {
  constructor(parts: readonly Part[]) {
    own(this, call(exports().collider_new, { parts }).number());
  }

  /** Gives the memory back now, without waiting for the garbage collector. Later use is an error. */
  free(): void {
    release(this);
  }
}

/** When and where two bodies first touch if they hold their course, or `null` if not within the horizon. */
export function sweep(query: SweepQuery): Contact | null {
  const answer = sweepPrebuilt(query) ?? call(exports().sweep, query);
  if (!answer.boolean()) return null;
  const contact: Contact = {
    time: answer.number(),
    point: answer.vector(),
    normal: answer.vector(),
    partA: answer.number(),
    partB: answer.number(),
    startsInContact: answer.boolean(),
  };
  if (answer.boolean()) contact.exitTime = answer.number();
  if (answer.boolean()) contact.triangleA = answer.number();
  if (answer.boolean()) contact.triangleB = answer.number();
  return contact;
}
