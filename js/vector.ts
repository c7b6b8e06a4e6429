/** A vector as results hold it. It has `z` if any input had one. */
export interface Vector {
  x: number;
  y: number;
  z?: number;
}

/**
 * A vector as it is taken: `[x, y]`, `[x, y, z]`, a typed array of two or three numbers, or any object
 * with `x`, `y` and maybe `z`, such as a three.js or Phaser vector.
 */
export type VectorInput =
  | readonly number[]
  | Float32Array
  | Float64Array
  | Int32Array
  | { readonly x: number; readonly y: number; readonly z?: number | undefined };
