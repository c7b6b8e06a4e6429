// Finishes a scene's slow work without frames, so off-screen too, and without freezing the page.

import type { Engine } from "#engine";

/** How long to work before the page has a turn, in milliseconds. */
const SLICE = 12;

/** Lets the page have a turn. A timer would wait a second in a hidden tab. */
export function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

/** `engine` is asked afresh after each pause, since a figure may stop. Returns whether there was any work. */
export async function settle(engine: () => Engine | undefined): Promise<boolean> {
  let worked = false;
  for (let start = performance.now(); engine()?.work(); worked = true) {
    if (performance.now() - start < SLICE) continue;
    await breathe();
    start = performance.now();
  }
  return worked;
}
