// Keeps each scene's work across reloads, and opens what the address asks for.

import type { LeadshotFigure } from "../figure/element";
import { attempt, notify } from "./page";

/** The number is the version of these keys. Each state carries its own too. */
const PREFIX = "leadshot.1.";
const SAVE_EVERY = 2000;

/** This tab's own work comes before what any tab did last. Storage may be full or forbidden. */
const STORES = [() => sessionStorage, () => localStorage];

function read(key: string): string | undefined {
  try {
    return STORES.map((store) => store().getItem(PREFIX + key)).find((text) => text !== null) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, text: string): boolean {
  try {
    for (const store of STORES) store().setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export class Storage {
  readonly #figure: LeadshotFigure;
  /** Each scene's last state, also where storage is forbidden. */
  readonly #states = new Map<string, string>();
  #theme = read("theme");
  #warned = false;

  constructor(figure: LeadshotFigure) {
    this.#figure = figure;
  }

  get theme(): string | undefined {
    return this.#theme;
  }

  set theme(theme: string) {
    this.#theme = theme;
    write("theme", theme);
  }

  /** Opens the last work, and over it any link, so that an undo leads back. Then it starts saving. */
  async resume(): Promise<void> {
    await this.#figure.ready;
    const scene = read("scene");
    if (scene) await this.#restore(scene);
    await this.#followAddress();
    // A figure that is out of the page for a moment has nothing to save.
    const save = () => this.#save().catch(() => {});
    addEventListener("hashchange", () => void this.#followAddress());
    addEventListener("pagehide", save);
    document.addEventListener("visibilitychange", save);
    // Recorded flight changes with no event, and a crash gives no warning.
    setInterval(save, SAVE_EVERY);
  }

  async openScene(scene: string): Promise<void> {
    await this.#save();
    if (!(await this.#restore(scene))) await this.#figure.load(scene);
  }

  /** What will not open is set aside, since the next save would write over it. */
  async #restore(scene: string): Promise<boolean> {
    const text = this.#states.get(scene) ?? read(`state.${scene}`);
    if (text === undefined) return false;
    const opened = await attempt("open your last work", () => this.#figure.setState(text));
    if (!opened) write(`unreadable.${scene}`, text);
    return opened;
  }

  async #followAddress(): Promise<void> {
    const asked = new URLSearchParams(location.hash.slice(1));
    const [state, scene] = [asked.get("state"), asked.get("scene")];
    if (state === null && scene === null) return;
    const open = () =>
      state === null
        ? this.#figure.load(scene ?? "", asked.get("preset") ?? "")
        : this.#figure.setState(state);
    // Left in the address, the link would replace later edits at the next reload.
    if (await attempt("open this link", open))
      history.replaceState(null, "", location.pathname + location.search);
  }

  async #save(): Promise<void> {
    const state = await this.#figure.getState();
    const text = JSON.stringify(state);
    if (text === this.#states.get(state.scene) && read("scene") === state.scene) return;
    this.#states.set(state.scene, text);
    if ((write(`state.${state.scene}`, text) && write("scene", state.scene)) || this.#warned) return;
    this.#warned = true;
    notify("This browser will not store your work. Use Share to save it to a file.", true);
  }
}
