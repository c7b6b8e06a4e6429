// Keeps each scene's work across reloads, and opens what the address asks for.

import type { LeadshotFigure, SceneState } from "../figure/element";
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

function write(key: string, text: string, stores = STORES): boolean {
  try {
    for (const store of stores) store().setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** A state without its clock, which runs on in a tab that nobody touches. */
function work(state: SceneState): string {
  return JSON.stringify({ ...state, time: 0 });
}

export class Storage {
  readonly #figure: LeadshotFigure;
  /** Each scene's last state, also where storage is forbidden. */
  readonly #states = new Map<string, string>();
  /** Each scene's work as this tab found it or last shared it with the others. */
  readonly #shared = new Map<string, string>();
  #scene = "";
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

  /** Opens the last work, and over it any link. Then it starts saving. */
  async resume(): Promise<void> {
    await this.#figure.ready;
    const scene = read("scene");
    if (scene) await this.#restore(scene);
    this.#scene = await this.#noteUntouched();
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
    await this.#noteUntouched();
  }

  /** Opens a link or a file over the last work in its scene, so that an undo leads back to that. */
  async openOver(open: () => Promise<void>): Promise<void> {
    await this.#save();
    await open();
    const { scene } = await this.#figure.getState();
    if (scene !== this.#scene && (await this.#restore(scene))) await open();
  }

  async #noteUntouched(): Promise<string> {
    const state = await this.#figure.getState();
    this.#shared.set(state.scene, work(state));
    return state.scene;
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
    notify("");
    const open = () =>
      state === null
        ? this.#figure.load(scene ?? "", asked.get("preset") ?? "")
        : this.#figure.setState(state);
    // Left in the address, the link would replace later edits at the next reload.
    if (await attempt("open this link", () => this.openOver(open)))
      history.replaceState(null, "", location.pathname + location.search);
  }

  async #save(): Promise<void> {
    const state = await this.#figure.getState();
    const [{ scene }, text] = [state, JSON.stringify(state)];
    if (text === this.#states.get(scene) && scene === this.#scene) return;
    // Only a change is shared, or an idle tab would write over another's work.
    const isEdited = work(state) !== this.#shared.get(scene);
    const own = STORES.slice(0, 1);
    const stored =
      write(`state.${scene}`, text, isEdited ? STORES : own) &&
      write("scene", scene, isEdited || scene !== this.#scene ? STORES : own);
    this.#scene = scene;
    this.#states.set(scene, text);
    this.#shared.set(scene, work(state));
    if (stored || this.#warned) return;
    this.#warned = true;
    notify("This browser will not store your work. Use Share to save it to a file.", true);
  }
}
