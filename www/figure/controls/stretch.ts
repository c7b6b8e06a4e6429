// A slider's range is a convenience, which stretches or shrinks to suit what was typed.

import type { Range } from "../reports";

const tidy = (value: number) => Number(value.toPrecision(12));
const powerBelow = (value: number) => 10 ** Math.floor(Math.log10(value));

/** A round number beyond `size`, with room to slide further. */
function beyond(size: number): number {
  const power = powerBelow(size);
  return power * ([2, 5, 10].find((digit) => digit * power >= 1.25 * size) ?? 20);
}

export function suits({ min, max, step }: Range, value: number): boolean {
  return value >= min && value <= max && (value === 0 || Math.abs(value) >= step);
}

export function stretched(usual: Range, value: number): Range {
  if (suits(usual, value)) return usual;
  const size = Math.abs(value);
  const isSmall = size > 0 && (size < usual.step || (value > 0 && value < usual.min));
  // A small value gets the same range in finer units.
  const scale = isSmall && !usual.whole ? powerBelow(size / Math.max(usual.step, usual.min)) : 1;
  let [min, max, step] = [usual.min * scale, usual.max * scale, usual.step * scale];
  const isSymmetric = min === -max;
  if (value > max || (value < min && isSymmetric)) max = beyond(size);
  if (value < min || isSymmetric) min = value < 0 || isSymmetric ? -(isSymmetric ? max : beyond(size)) : 0;
  step = Math.max(step, powerBelow((max - min) / 1000));
  const [least, most] = usual.limits ?? [-Infinity, Infinity];
  min = Math.ceil(tidy(Math.max(min, least) / step)) * step;
  return { ...usual, min: tidy(min), max: tidy(Math.min(max, most)), step: tidy(step) };
}
