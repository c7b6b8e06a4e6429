import type { Engine } from "#engine";
import type { Problem } from "./reports";

/** How the parts of a figure reach its engine. */
export interface Driver {
  /** Runs `action` and redraws. Returns what went wrong, if anything did. */
  run(action: (engine: Engine) => void): Problem | undefined;
  /** The same, for an action that replaces what is typed in the panel, such as an undo. */
  replace(action: (engine: Engine) => void): Problem | undefined;
}
