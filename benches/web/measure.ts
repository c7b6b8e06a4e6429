// Timing and seeded inputs, in the page.

export interface Row {
  work: string;
  peer: string;
  /** Seconds: ours, then the peer's. */
  times: [number, number];
  /** The least wanted ratio of the peer's time to ours. */
  goal?: number;
  answers: string;
}

let seed = 1;

export function between(low: number, high: number): number {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return low + ((high - low) * seed) / 2 ** 32;
}

/** Runs the two by turns, and gives each one's best time. A lap is long, because the clock is coarse. */
export function race(ours: () => unknown, peer: () => unknown, repeats: number): [number, number] {
  const lap = (work: () => unknown) => {
    const start = performance.now();
    for (let left = repeats; left > 0; left--) work();
    return (performance.now() - start) / 1000 / repeats;
  };
  let best: [number, number] = [Infinity, Infinity];
  for (const start = performance.now(); performance.now() - start < 2000; ) {
    best = [Math.min(best[0], lap(ours)), Math.min(best[1], lap(peer))];
  }
  return best;
}
