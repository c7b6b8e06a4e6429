// The short way in for the sweep that games make most: two Colliders, and plainly valid numbers.
// It decides nothing. Whatever it is unsure of goes the usual way, which has the checks and the messages.

import { type Answer, callWithNumbers, exports } from "./call.js";
import { ENTRY, HANDLE, type Owner } from "./handle.js";

type Fields = Record<string, unknown>;

/** As `sweep_prebuilt` in src/web/library/collide.rs reads them: two bodies, then three numbers. */
const BODY = 11;
const HAS_Z = 2 * BODY + 2;
const numbers = new Float64Array(HAS_Z + 1);
/** A getter that sweeps must not write over the numbers being gathered. */
let busy = false;

function packVector(vector: unknown, at: number): boolean {
  if (typeof vector !== "object" || vector === null || ArrayBuffer.isView(vector)) return false;
  const list = Array.isArray(vector);
  const x = list ? vector[0] : (vector as Fields).x;
  const y = list ? vector[1] : (vector as Fields).y;
  const z = list ? vector[2] : (vector as Fields).z;
  if (typeof x !== "number" || typeof y !== "number" || (list && vector.length > 3)) return false;
  numbers[at] = x;
  numbers[at + 1] = y;
  numbers[at + 2] = typeof z === "number" ? z : 0;
  if (typeof z === "number") numbers[HAS_Z] = 1;
  return typeof z === "number" || z === undefined;
}

/** An angle stands in the place of x, with a w of NaN. */
function packRotation(rotation: unknown, at: number): boolean {
  if (rotation === undefined || typeof rotation === "number") {
    numbers[at] = rotation ?? 0;
    numbers[at + 3] = Number.NaN;
    return true;
  }
  if (Array.isArray(rotation) || !packVector(rotation, at)) return false;
  const { z, w } = rotation as Fields;
  numbers[at + 3] = typeof w === "number" ? w : 0;
  return typeof z === "number" && Number.isFinite(w);
}

const STILL = { x: 0, y: 0 };

function packBody(body: unknown, at: number): Owner[typeof HANDLE] | undefined {
  if (typeof body !== "object" || body === null) return undefined;
  const handle = ((body as Fields).parts as Partial<Owner> | undefined)?.[HANDLE];
  if (handle?.entry !== ENTRY) return undefined;
  for (const key in body) {
    if (key !== "position" && key !== "velocity" && key !== "parts" && key !== "rotation") return undefined;
  }
  const { position, velocity = STILL, rotation } = body as Fields;
  return packVector(position, at + 1) && packVector(velocity, at + 4) && packRotation(rotation, at + 7)
    ? handle
    : undefined;
}

function pack(query: Fields): boolean {
  for (const key in query) {
    if (key !== "a" && key !== "b" && key !== "horizon" && key !== "ignoreSeparating") return false;
  }
  numbers[HAS_Z] = 0;
  const a = packBody(query.a, 0);
  const b = a && packBody(query.b, BODY);
  if (!a || !b) return false;
  const { horizon, ignoreSeparating = false, steps } = query;
  if (typeof horizon !== "number" || typeof ignoreSeparating !== "boolean" || steps !== undefined)
    return false;
  // The ids come last, when no getter is left that could free their colliders.
  numbers[0] = a.id;
  numbers[BODY] = b.id;
  numbers[2 * BODY] = horizon;
  numbers[2 * BODY + 1] = Number(ignoreSeparating);
  return true;
}

export function sweepPrebuilt(query: unknown): Answer | undefined {
  if (busy || typeof query !== "object" || query === null) return undefined;
  busy = true;
  try {
    return pack(query as Fields) ? callWithNumbers(exports().sweep_prebuilt, numbers) : undefined;
  } finally {
    busy = false;
  }
}
