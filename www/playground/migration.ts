// Copies in the work that version 1 stored: one state for each scene. Its keys are only ever read.

import type { SceneState } from "../figure/events";
import type { Internals } from "../figure/internals";
import { type Library, newPlace, type Place, presetPlace } from "./library";
import { isSameWork, isUnedited, prepare, wholeState } from "./originals";
import { attempt, notify } from "./page";
import { titleOf } from "./presets";
import { Store } from "./store";

const OLD_PREFIX = "leadshot.1.";

export const oldTheme = (): string | undefined => new Store(() => localStorage, OLD_PREFIX).text("theme");

/** Gives a state a place without displacing anything. Doing so twice makes no second copy. */
function adopt(library: Library, internals: Internals, state: SceneState): Place {
  const [place, edited] = [presetPlace(state), !isUnedited(internals, state)];
  if (!edited && state.recording.length === 0) return place;
  const draft = library.draft(place);
  if (!draft) library.setDraft(place, { state, edited });
  if (!draft || isSameWork(draft.state, state)) return place;
  const twin = library.scenes().find((scene) => isSameWork(scene.state, state));
  if (twin) return twin.place;
  const copy = newPlace();
  library.save(copy, `${titleOf(state)}, earlier work`, state);
  return copy;
}

export async function migrate(library: Library, internals: Internals): Promise<void> {
  const pairs = [
    [new Store(() => localStorage, OLD_PREFIX), library.shared],
    [new Store(() => sessionStorage, OLD_PREFIX), library.own],
  ] as const;
  for (const [old, store] of pairs) {
    const scenes = old.keys("state.");
    if (scenes.length === 0 || store.read("migrated")) continue;
    let whole = true;
    for (const scene of scenes) {
      try {
        const text = old.text(`state.${scene}`) ?? "";
        if (!(await attempt("open your earlier work", () => prepare(internals, text)))) return;
        const place = adopt(library, internals, wholeState(internals, text));
        whole &&= !library.refusing;
        store.write(`last.${scene}`, place);
        if (scene === old.text("scene")) store.write("last.any", place);
      } catch (error) {
        notify(`Could not open your earlier work in ${scene}: ${(error as Error).message}`, true);
      }
    }
    // What storage had no room for is copied again next time.
    if (whole) store.write("migrated", true);
  }
}
