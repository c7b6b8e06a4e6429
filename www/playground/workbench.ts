// Opens work in the figure, and stores each edit in the place that the work came from.

import type { Engine } from "#engine";
import { openingOf } from "../figure/catalogue";
import type { LeadshotFigure, SceneState } from "../figure/element";
import { type Internals, internalsOf } from "../figure/internals";
import { type Library, newPlace, type Place, presetAt, presetPlace, tidyName } from "./library";
import {
  isUnedited,
  NOT_LOADED,
  nameIn,
  openIn,
  paramsOf,
  prepare,
  type Source,
  wholeState,
} from "./originals";
import { attempt, notify, whileWaiting, withdraw } from "./page";
import { titleOf } from "./presets";
import { guardClosing } from "./store";

/** A drag is stored a few times a second, and not at every frame. */
const STORE_EDITS_AFTER = 200;
/** Recorded flight changes with no event, and a crash gives no warning. */
const STORE_EVERY = 2000;

/** One piece of work that this tab has opened. Its slot in the engine leads back to it after an undo. */
interface Work {
  place: Place;
  /** A link or file as it came. It gets a place among the saved scenes at its first edit. */
  visit?: { name: string; state: SceneState } | undefined;
  /** Its parameters before any edit. */
  original: string;
  /** Its parameters and its recording, when they were last looked at. */
  params: string;
  recording: string;
  /** The parameters that this tab last knew its place to hold. Any others are another tab's. */
  known: string | undefined;
  /** Whether this tab has edited it. */
  authored: boolean;
}

/** What is in the figure. */
export interface Showing {
  place: Place;
  scene: string;
  name: string;
  kind: "preset" | "saved" | "visit";
  edited: boolean;
  /** Whether it was saved or shared with a recording, which Reset then brings back. */
  isReplay: boolean;
}

const stateOf = (engine: Engine): SceneState => JSON.parse(engine.state());

export class Workbench {
  showing: Showing | undefined;
  onShow = (_: Showing) => {};
  readonly #figure: LeadshotFigure;
  readonly #internals: Internals;
  readonly #library: Library;
  readonly #works = new Map<number, Work>();
  #current: Work | undefined;
  #timer = 0;
  /** Counts choices of what to open. One that waited for a download gives way to a later one. */
  #choices = 0;

  constructor(figure: LeadshotFigure, library: Library) {
    this.#figure = figure;
    this.#internals = internalsOf(figure);
    this.#library = library;
  }

  /** Opens what this tab had, or else the last work of any tab, and starts storing. */
  async resume(): Promise<void> {
    const last = this.#library.last();
    if (!(await this.#resumeTab()) && last) await this.open(last);
    // The default that the figure started with is nobody's work.
    await this.#internals.replace((engine) => engine.forgetHistory());
    this.#internals.onLeaving(() => this.store(true));
    this.#internals.onReset((engine) => this.#reset(engine));
    this.#figure.addEventListener("change", () => {
      if (this.#works.get(this.#internals.engine()?.slot() ?? 0) !== this.#current) this.store();
      else this.#timer ||= window.setTimeout(() => this.store(), STORE_EDITS_AFTER);
    });
    addEventListener("pagehide", () => this.store(true));
    guardClosing(() => {
      this.store(true);
      return this.#library.refusing;
    });
    document.addEventListener("visibilitychange", () => this.store(true));
    setInterval(() => this.store(), STORE_EVERY);
    this.store();
  }

  /** Opens a preset or a saved scene, with its edits. */
  async open(place: Place): Promise<void> {
    const choice = ++this.#choices;
    if (place === this.#current?.place && !this.#isOvertaken(this.#current)) return;
    this.store(true);
    const [original, draft] = [this.#originalAt(place), this.#library.draft(place)];
    if (!original) return;
    if (
      !(await attempt("open this scene", () => this.#fetch(original, draft?.state))) ||
      choice !== this.#choices
    )
      return;
    const show = (source: Source) =>
      this.#internals.replace((engine) => {
        // First, since a failure after opening would leave the scene in the last work's slot.
        const unedited = paramsOf(wholeState(this.#internals, original));
        openIn(engine, source);
        this.#claim(engine, place, unedited);
        this.#library.setLast(original.scene, place);
      });
    if (draft) {
      if (await attempt("open your edits", () => show(draft.state))) return;
      this.#library.setAside(place);
    }
    await attempt("open this scene", () => show(original));
  }

  /** Opens the last work in a scene, or else its first sight. */
  async openScene(scene: string): Promise<void> {
    this.#choices++;
    if (scene === this.showing?.scene) return;
    await this.open(this.#library.last(scene) ?? presetPlace({ scene, preset: openingOf(scene) }));
  }

  /** Opens a preset as it was made, or the JSON of a link or a file, in no other work's place. */
  async visit(source: Source | string, fallbackName?: string): Promise<void> {
    await this.#fetch(source);
    const state = wholeState(this.#internals, source);
    const name = typeof source === "string" ? tidyName(nameIn(source)) : "";
    // Opened over the last work in its scene, so that an undo leads to that.
    if (this.#library.last(state.scene)) await this.openScene(state.scene);
    await this.#internals.replace((engine) => {
      openIn(engine, state);
      if (name) this.#claimVisit(engine, name, state);
      else this.#receive(engine, fallbackName ?? `${titleOf(state)}, from a link`);
    });
  }

  /** Saves the present work: over its saved scene if it keeps that name, or else as a new one. */
  saveAs(name: string): string | undefined {
    this.store();
    const [engine, work] = [this.#internals.engine(), this.#current];
    if (!engine || !work) return undefined;
    const [from, isCurrent] = [work.place, !this.#isOvertaken(work)];
    const isUpdate = isCurrent && this.#library.scene(from)?.name === name;
    const [place, state] = [isUpdate ? from : newPlace(), stateOf(engine)];
    const given = this.#library.save(place, name, state);
    // A preset keeps its edits. Any other work moves, with its undo, and what it leaves is as it was last saved.
    if (!presetAt(from)) {
      if (isCurrent) this.#library.retireDraft(from, place);
      Object.assign(work, { place, visit: undefined, known: paramsOf(state) });
    }
    this.#claim(engine, place, paramsOf(state));
    this.#library.setLast(state.scene, place);
    this.store();
    return given;
  }

  /** Opens a saved scene as it was saved. Undo brings its edits back. */
  async revert(place: Place): Promise<void> {
    await this.open(place);
    if (this.#current?.place === place) await this.#figure.reset();
  }

  /** Stores what has changed. On `leaving` the work, the clock is worth storing too. */
  store(leaving = false): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const engine = this.#internals.engine();
    // Before the first work is claimed, the figure holds only its default.
    if (!engine || (leaving && !this.#current)) return;
    this.#library.retry();
    const state = stateOf(engine);
    // A scene that a script has set has no slot. Nobody shared it as a replay, so Reset clears its recording.
    const work =
      this.#works.get(engine.slot()) ?? this.#receive(engine, titleOf(state), { ...state, recording: [] });
    this.#current = work;
    this.#share(work, state, leaving);
    this.#library.own.write("tab", { work, state });
    const saved = this.#library.scene(work.place);
    this.showing = {
      place: work.place,
      scene: state.scene,
      name: work.visit?.name ?? saved?.name ?? titleOf(state),
      kind: work.visit ? "visit" : saved ? "saved" : "preset",
      edited: work.params !== work.original,
      isReplay: Boolean((work.visit ?? saved)?.state.recording?.length),
    };
    this.onShow(this.showing);
  }

  /** Fetches what it takes to open these, and says so if that is slow. */
  async #fetch(...sources: (Source | string | undefined)[]): Promise<void> {
    withdraw(NOT_LOADED);
    await whileWaiting(
      "Loading the rest of the playground…",
      Promise.all(sources.map((it) => it && prepare(this.#internals, it))),
    );
  }

  /** Goes back to the scene as it was saved or shared, or else to its preset. */
  #reset(engine: Engine): void {
    const work = this.#works.get(engine.slot());
    const state = work && (work.visit ?? this.#library.scene(work.place))?.state;
    if (state) openIn(engine, state.recording?.length ? state : { ...state, time: 0 });
    else engine.reset();
  }

  /** Writes to the storage that all tabs share, but never over what another has put there. */
  #share(work: Work, state: SceneState, leaving: boolean): void {
    const [params, recording] = [paramsOf(state), String(state.recording)];
    const [changed, flown] = [params !== work.params, recording !== work.recording];
    const saved = this.#library.scene(work.place);
    // Another tab may have saved these same edits.
    if (saved && [params, work.params].includes(paramsOf(saved.state))) work.original = paramsOf(saved.state);
    const edited = params !== work.original;
    Object.assign(work, { params, recording, authored: work.authored || changed });
    if (work.visit) {
      if (!changed) return;
      // A duplicate of this tab has the same visit, under the same place.
      work.place = newPlace();
      this.#library.save(work.place, work.visit.name, work.visit.state);
      Object.assign(work, { visit: undefined, known: this.#held(work.place) });
    }
    if (this.#held(work.place) === params) work.known = params;
    if (this.#isOvertaken(work)) {
      if (work.authored && edited) this.#branch(work, state);
      return;
    }
    if (!(changed || flown || (leaving && work.authored))) return;
    // A saved scene's own flight is not hidden behind a stray move of the pointer.
    const differs = edited || (recording !== "" && presetAt(work.place) !== undefined);
    this.#library.setDraft(work.place, differs ? { state, edited } : undefined);
    work.known = this.#held(work.place);
    if (!changed) return;
    this.#library.setDeleted(work.place, false);
    this.#library.setLast(state.scene, work.place);
  }

  /** Moves this tab's version of some work to a saved scene of its own. */
  #branch(work: Work, state: SceneState): void {
    const { place, news } = this.#library.saveSecondVersion(work.place, state);
    Object.assign(work, { place, original: work.params, known: work.params });
    this.#library.own.write(`last.${state.scene}`, place);
    if (!this.#library.refusing) notify(news);
  }

  #isOvertaken(work: Work): boolean {
    return this.#held(work.place) !== work.known;
  }

  /** The parameters that storage holds for a place. A preset without edits has none. */
  #held(place: Place): string | undefined {
    const draft = this.#library.draft(place);
    const state = draft?.edited ? draft.state : this.#library.scene(place)?.state;
    return state && paramsOf(state);
  }

  #originalAt(place: Place): Source | undefined {
    return presetAt(place) ?? this.#library.scene(place)?.state;
  }

  /** Marks what the engine has just opened as the work of `place`. */
  #claim(engine: Engine, place: Place, original: string): Work {
    const [state, known] = [stateOf(engine), this.#held(place)];
    // Work that another tab has changed gets a new slot, so that an undo cannot write over the change.
    const [slot, earlier] =
      [...this.#works].find(([, work]) => work.place === place && work.known === known) ?? [];
    const work = Object.assign(earlier ?? { place, authored: false }, {
      original,
      known,
      params: paramsOf(state),
      recording: String(state.recording),
    });
    const number = slot ?? this.#works.size + 1;
    this.#works.set(number, work);
    engine.setSlot(number);
    this.#current = work;
    return work;
  }

  /** Claims a scene that came from outside. It is its preset only if neither differs from that at all. */
  #receive(engine: Engine, name: string, original = stateOf(engine)): Work {
    const state = stateOf(engine);
    const place = presetPlace(state);
    if (!this.#library.draft(place) && state.recording.length === 0 && isUnedited(this.#internals, state)) {
      this.#library.own.write(`last.${state.scene}`, place);
      return this.#claim(engine, place, paramsOf(state));
    }
    return this.#claimVisit(engine, name, original);
  }

  #claimVisit(engine: Engine, name: string, state: SceneState): Work {
    return Object.assign(this.#claim(engine, newPlace(), paramsOf(state)), { visit: { name, state } });
  }

  async #resumeTab(): Promise<boolean> {
    const { work, state } = this.#library.own.read<{ work?: Work; state?: SceneState }>("tab") ?? {};
    if (typeof work?.place !== "string" || !state?.params) return false;
    const source = work.visit?.state ?? this.#originalAt(work.place);
    return attempt("open your last work", async () => {
      await this.#fetch(state, source);
      await this.#internals.replace((engine) => {
        const original = source && paramsOf(wholeState(this.#internals, source));
        openIn(engine, state);
        if (!original) return void this.#receive(engine, titleOf(state));
        const { visit, known, authored } = work;
        Object.assign(this.#claim(engine, work.place, original), { visit, known, authored });
      });
    });
  }
}
