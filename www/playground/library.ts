// What the playground stores, and under which keys. `docs/saving.md` is the reference.

import type { SceneState } from "../figure/events";
import { notify } from "./page";
import { Store } from "./store";

/** The number is the version of these keys and records. Each state carries its own too. */
const PREFIX = "leadshot.2.";
export const LONGEST_NAME = 80;

/** Where work is stored: a preset's `scene/preset`, or the id of a saved scene. */
export type Place = string;

export interface SavedScene {
  name: string;
  state: SceneState;
  /** Milliseconds since 1970. */
  savedAt: number;
  deleted?: boolean;
}

/** The work on a place since its preset or its last save. */
export interface Draft {
  state: SceneState;
  /** False if it differs only by a recorded flight. */
  edited: boolean;
}

export const presetPlace = ({ scene, preset }: { scene: string; preset: string }): Place =>
  `${scene}/${preset}`;

/** The scene and preset of a place, unless it is a saved scene's. */
export function presetAt(place: Place): { scene: string; preset: string } | undefined {
  const [scene = "", preset] = place.split("/");
  return preset === undefined ? undefined : { scene, preset };
}

/** `crypto.randomUUID` needs HTTPS. */
export const newPlace = (): Place => Date.now().toString(36) + Math.random().toString(36).slice(2, 10);

export class Library {
  /** What every tab shares. */
  readonly shared = new Store(() => localStorage, PREFIX);
  /** What only this tab sees. */
  readonly own = new Store(() => sessionStorage, PREFIX);
  /** Whether the last piece of work was refused by storage. */
  refusing = false;
  #warned = false;

  draft(place: Place): Draft | undefined {
    const draft = this.shared.read<Draft>(`draft.${place}`);
    return draft?.state?.params ? draft : undefined;
  }

  setDraft(place: Place, draft: Draft | undefined): void {
    if (draft) this.#writeWork(`draft.${place}`, draft);
    else this.shared.write(`draft.${place}`, undefined);
  }

  /** Moves a draft that will not open out of the way of the next one. */
  setAside(place: Place): void {
    this.#writeWork(`unreadable.${place}.${Date.now()}`, this.draft(place));
    if (!this.refusing) this.setDraft(place, undefined);
  }

  scene(place: Place): SavedScene | undefined {
    const scene = this.shared.read<SavedScene>(`scene.${place}`);
    return scene?.state?.params && typeof scene.name === "string" ? scene : undefined;
  }

  /** Every saved scene, the newest first. */
  scenes(): (SavedScene & { place: Place })[] {
    return this.shared
      .keys("scene.")
      .flatMap((place) => {
        const scene = this.scene(place);
        return scene ? [{ ...scene, place }] : [];
      })
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  /** Returns the name, which gains a number if another scene has it. */
  save(place: Place, name: string, state: SceneState): string {
    const scene: SavedScene = { name: this.#freeName(place, name), state, savedAt: Date.now() };
    this.#writeWork(`scene.${place}`, scene);
    return scene.name;
  }

  rename(place: Place, name: string): void {
    this.#amend(place, { name: this.#freeName(place, name) });
  }

  setDeleted(place: Place, deleted: boolean): void {
    const scene = this.scene(place);
    if (!scene || Boolean(scene.deleted) === deleted) return;
    this.#amend(place, { deleted, name: deleted ? scene.name : this.#freeName(place, scene.name) });
  }

  erase(place: Place): void {
    this.shared.write(`scene.${place}`, undefined);
    this.setDraft(place, undefined);
  }

  /** The place last worked on, in one scene or in any. This tab's own comes before any other's. */
  last(scene = "any"): Place | undefined {
    const place = this.own.read(`last.${scene}`) ?? this.shared.read(`last.${scene}`);
    if (typeof place !== "string") return undefined;
    const saved = this.scene(place);
    return presetAt(place) || (saved && !saved.deleted) ? place : undefined;
  }

  setLast(scene: string, place: Place): void {
    for (const store of [this.own, this.shared]) {
      for (const key of [scene, "any"]) store.write(`last.${key}`, place);
    }
  }

  #amend(place: Place, changes: Partial<SavedScene>): void {
    const scene = this.scene(place);
    if (scene) this.#writeWork(`scene.${place}`, { ...scene, ...changes });
  }

  #freeName(place: Place, wanted: string): string {
    const others = this.scenes().filter((scene) => scene.place !== place && !scene.deleted);
    const stem = [...wanted.trim()].slice(0, LONGEST_NAME).join("") || "Untitled";
    let name = stem;
    for (let count = 2; others.some((scene) => scene.name === name); count++) name = `${stem} ${count}`;
    return name;
  }

  #writeWork(key: string, value: unknown): void {
    this.refusing = !this.shared.write(key, value);
    if (this.refusing && !this.#warned) this.warn();
  }

  warn(): void {
    this.#warned = true;
    notify(
      "This browser’s storage is full or turned off, so your work will be gone when you close the page. To keep it, choose Share, then Save file.",
      true,
    );
  }
}
