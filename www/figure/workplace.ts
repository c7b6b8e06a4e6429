// What a figure and the editor of an exercise know of each other. The editor is a download of its own.

import type { Engine } from "#engine";
import type { Driver } from "./driver";
import type { Stage } from "./stage";

/** The editor is loaded apart from the figure's code, and so is handed all that it needs. */
export interface Workplace {
  player: Driver & { engine: Engine | undefined; stage: Stage };
  /** Whether the scene has code. */
  hasCode(): boolean;
  wasm(): Promise<Uint8Array>;
  /** The address and the nonce of the embed's script. */
  base: string;
  nonce: string;
}

export interface Desk {
  root: HTMLElement;
  /** What the code is still working on. */
  work: Promise<void> | undefined;
  /** Follows an edit. With `overwrite`, typing that the scene refused is dropped. */
  show(overwrite: boolean): void;
  run(): Promise<void>;
}
