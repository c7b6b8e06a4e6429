// Seeded damage to plain data.

import { instances } from "./calls.js";

const SIZES = [
  0,
  5e-324,
  1e-308,
  1e-200,
  1e-160,
  1e-80,
  1e-30,
  1e-15,
  1e-7,
  1,
  6,
  99,
  1e7,
  2 ** 32,
  1e15,
  1e22,
  1e30,
];
/** In range, so that they get past the reader and into the solvers. 6 and 99 are stale and foreign ids. */
const EXTREMES = [...SIZES, ...SIZES, ...SIZES.map((size) => -size)];

const freed = instances();
for (const instance of freed) instance.free();
const WRONG = [
  ...[NaN, Infinity, -Infinity, Number.MAX_VALUE, -1e31, undefined, null, true, 3n, Symbol("odd"), () => NaN],
  ...["", "3", "\ud800", "1/(t-1)", "sqrt(-t)", "e^e^t", "tan(1e30t)", "__proto__"],
  ...[[], [[]], [1], new Array(3), [1, 2, 3, 4, 5], {}, Object.create(null), { length: 2 ** 32 }],
  ...[new Float32Array([NaN, 1]), new BigInt64Array(2), new DataView(new ArrayBuffer(8)), new Map()],
  ...instances(),
  ...freed,
];

/** Numbers in [0, 1). */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}

/** A deep copy. Every place in it goes into `places`. */
function copy(value, trail, places) {
  if (typeof value !== "object" || value === null) return value;
  const owner = Array.isArray(value) ? [] : {};
  for (const [key, item] of Object.entries(value)) {
    owner[key] = copy(item, [...trail, key], places);
    places.push({ owner, key, trail: [...trail, key], isNumber: typeof item === "number" });
  }
  return owner;
}

/** A damaged copy of one of `inputs`, whose own fields are arguments, and a list of what was done. */
export function damage(inputs, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [chosen, places, changes] = [pick(inputs), [], []];
  const input = copy(chosen, [], places);
  const numbers = places.filter((place) => place.isNumber);
  const set = ({ owner, key, trail }, value) => {
    owner[key] = value;
    changes.push([trail.join("."), value]);
  };
  const style = random();
  if (style < 0.1) {
    // The same call in absurd units.
    const scale = pick(SIZES);
    for (const place of numbers)
      if (Math.abs(place.owner[place.key]) > 4) set(place, place.owner[place.key] * scale);
  }
  for (let left = pick([1, 1, 2, 3, 6]); left > 0 && style >= 0.1; left--) {
    const place = pick(places);
    if (style < 0.7) set(pick(numbers), pick(EXTREMES));
    else if (style < 0.9 || place.owner === input) set(place, pick(WRONG));
    else if (style < 0.95) set(place, undefined);
    else set({ ...place, key: "extra", trail: [...place.trail.slice(0, -1), "extra"] }, 1);
  }
  return { input, changes: [["input", inputs.indexOf(chosen)], ...changes] };
}
