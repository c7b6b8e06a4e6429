// What the playground stores, and under which keys. `docs/saving.md` is the reference.

import type { SceneState } from "../figure/events";
import { isSameWork } from "./originals";
import { notify } from "./page";
import { titleOf } from "./presets";
import { PREFIX, Store } from "./store";

export const LONGEST_NAME = 80;
/** The keys that hold work, as opposed to preferences. */
const WORK = /^(draft|scene|unreadable)\./;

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

export const tidyName = (name: string): string => [...name.trim()].slice(0, LONGEST_NAME).join("");

export class Library {
  /** What only this tab sees. */
  readonly own = new Store(() => sessionStorage, PREFIX);
  /** What every tab shares. */
  readonly shared = new Store(() => localStorage, PREFIX, this.own);
  #warned = false;

  /** Whether storage has refused some work, which would be lost with the page. */
  get refusing(): boolean {
    return this.shared.unstored().some((key) => WORK.test(key));
  }

  /** Tries again what storage has refused. */
  retry(): void {
    let news = "Storage works again, and your work is stored.";
    this.own.retry();
    this.shared.retry((key) => {
      const state = this.shared.read<Draft | SavedScene>(key)?.state;
      if (state && this.shared.read<Draft>(key)?.edited !== false)
        news = this.saveSecondVersion(key.replace(WORK, ""), state).news;
    });
    if (this.refusing && !this.#warned) this.warn();
    if (!this.#warned || this.refusing) return;
    this.#warned = false;
    notify(news);
  }

  draft(place: Place): Draft | undefined {
    const draft = this.shared.read<Draft>(`draft.${place}`);
    return draft?.state?.params ? draft : undefined;
  }

  setDraft(place: Place, draft: Draft | undefined): void {
    if (draft) this.#writeWork(`draft.${place}`, draft);
    else this.shared.write(`draft.${place}`, undefined);
  }

  /** Removes a draft that has just been saved as the scene at `savedAs`, but not before storage has that. */
  retireDraft(place: Place, savedAs: Place): void {
    this.shared.write(`draft.${place}`, undefined, `scene.${savedAs}`);
  }

  /** Moves a draft that will not open out of the way of the next one. */
  setAside(place: Place): void {
    const aside = `unreadable.${place}.${Date.now()}`;
    this.#writeWork(aside, this.draft(place));
    this.shared.write(`draft.${place}`, undefined, aside);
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

  /** Keeps this tab's version of work that another tab has changed. Doing so twice makes no second copy. */
  saveSecondVersion(of: Place, state: SceneState): { place: Place; news: string } {
    const from = this.scene(of)?.name ?? titleOf(state);
    const wanted = tidyName(`${from}, second version`);
    const twin = this.scenes().find(
      ({ place, name, deleted, state: other }) =>
        name.startsWith(wanted) && !deleted && !this.draft(place) && isSameWork(other, state),
    );
    const place = twin?.place ?? newPlace();
    const name = twin?.name ?? this.save(place, wanted, state);
    return { place, news: `“${from}” has changed elsewhere, so this version is saved as “${name}”.` };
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
    const stem = tidyName(wanted) || "Untitled";
    let name = stem;
    for (let count = 2; others.some((scene) => scene.name === name); count++) name = `${stem} ${count}`;
    return name;
  }

  #writeWork(key: string, value: unknown): void {
    this.shared.write(key, value);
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
