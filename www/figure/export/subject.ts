// What an export is made from. Its code is loaded apart from the figure's, and so is handed all that it needs.

import type { Engine } from "#engine";
import type { Palette } from "../palette";
import type { Plots } from "../plots";
import type { Stage } from "../stage";
import type { Transport } from "../transport";

/** The figure as it is on the page. */
export interface View {
  root: HTMLElement;
  stage: Stage;
  plots: Plots;
  palette: Palette;
  transport: Transport;
}

export interface Subject {
  engine: Engine;
  player: View;
  host: Element;
  /** What a page of its own must hold. */
  standalone(): Promise<{ wasm: Uint8Array; script: string }>;
}
