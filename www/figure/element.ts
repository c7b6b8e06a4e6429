// <leadshot-figure>: its attributes, methods and events. `docs/embedding.md` is the reference.

import type { Engine } from "#engine";
import { element } from "./dom";
import { loadScene, loadWhole, type Module } from "./engine";
import type { ExportFormat, FigureEventMap, Json, SceneState } from "./events";
import figureStyles from "./figure.css";
import { INTERNALS, type Internals, NO_SLOT } from "./internals";
import { stateText } from "./link";
import { type Opening, presetOpening, readOpening, stateOpening } from "./opening";
import { jsonObject, readOptions } from "./options";
import panelStyles from "./panel.css";
import partStyles from "./parts.css";
import { Player } from "./player";
import { problemOf, type SceneEntry } from "./reports";
import { getSource } from "./source";
import themeStyles from "./theme.css";

export type * from "./events";

/** Attributes that say which scene to open. A change to one opens it afresh. */
const OPENING = ["scene", "preset", "state"];
/** How far from the viewport a figure starts. */
const NEAR = "400px";

let styles: CSSStyleSheet | undefined;
const connected = new Set<LeadshotFigure>();

/** A figure whose attributes cannot be read will show only a message, for which any scene does. */
async function scenesOfPage(): Promise<string[]> {
  const openings = await Promise.allSettled([...connected].map(readOpening));
  return openings.flatMap((opening) => (opening.status === "fulfilled" ? [opening.value.needs] : []));
}

/** On a server there is no HTMLElement, and the class is never used. */
const Base = globalThis.HTMLElement ?? Object;

export class LeadshotFigure extends Base {
  static readonly observedAttributes = [
    ...OPENING,
    "params",
    "controls",
    "plots",
    "hide",
    "caption",
    "labels",
    "y-axis",
    "theme",
  ];

  /** Every scene with its presets. */
  static async scenes(): Promise<SceneEntry[]> {
    return JSON.parse((await loadWhole()).catalogue());
  }

  declare addEventListener: (<Type extends keyof FigureEventMap>(
    type: Type,
    listener: (event: FigureEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  readonly #message = element("p", { class: "failure", role: "alert" });
  readonly #dismiss = element("button", { type: "button", class: "dismiss", "aria-label": "Dismiss" });
  readonly #caption = element("p", { class: "caption" });
  readonly #player = new Player((type, detail) => this.#emit(type, detail));
  readonly #frame = element(
    "div",
    { class: "frame" },
    this.#player.root,
    element("slot"),
    this.#message,
    this.#dismiss,
  );
  readonly #observers = [
    new IntersectionObserver((entries) => this.#player.setVisible(entries.at(-1)?.isIntersecting ?? false)),
    new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#update(), {
      rootMargin: NEAR,
    }),
  ];
  /** The attributes that have changed since they were last followed. */
  readonly #changed = new Set<string>();
  /** Those that could not be followed. They are tried again at the next change. */
  readonly #pending = new Set<string>();
  /** Calls and changes of attribute take effect in the order that they were made. */
  #queue: Promise<unknown> = Promise.resolve();
  #wanted = false;
  #module: Module | undefined;
  /** What the attributes last set up: the state that they opened, and the author's values. */
  #home = { state: "", params: "" };

  constructor() {
    super();
    if (!styles) {
      styles = new CSSStyleSheet();
      styles.replaceSync(themeStyles + figureStyles + panelStyles + partStyles);
    }
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    root.append(this.#frame, this.#caption);
    this.#dismiss.addEventListener("click", () => {
      this.#message.textContent = "";
      this.#player.stage.root.focus({ preventScroll: true });
    });
    this.#frame.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#player.engine) this.#message.textContent = "";
    });
    Object.defineProperty(this, INTERNALS, { value: this.#internals() });
  }

  connectedCallback(): void {
    connected.add(this);
    for (const observer of this.#observers) observer.observe(this);
  }

  disconnectedCallback(): void {
    connected.delete(this);
    for (const observer of this.#observers) observer.disconnect();
    this.#player.setVisible(false);
    // Moving an element disconnects it for a moment, and should lose nothing.
    this.#queue = this.#queue.then(() => {
      if (this.isConnected) return;
      this.#wanted = false;
      this.#player.stop();
      this.#frame.dataset.state = "";
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === "controls")
      this.#frame.style.setProperty("--listed", String(value?.match(/\w+/g)?.length ?? 0));
    if (name === "caption") this.#caption.textContent = value;
    else if (old !== value) this.#changed.add(name);
    if (this.#wanted && this.#changed.size > 0) this.#update();
  }

  /** Starts the figure now, wherever it is, and resolves once it can be used. */
  get ready(): Promise<void> {
    return this.#run(() => {});
  }

  getState(): Promise<SceneState> {
    return this.#run((engine) => JSON.parse(engine.state()));
  }

  /** Takes a state, its JSON text, a saved file, or a share link. After an error the scene is as it was. */
  setState(state: SceneState | string | Blob): Promise<void> {
    return this.#change(async (engine) => this.#switchTo(stateOpening(await stateText(state)), engine));
  }

  async getParams(): Promise<Record<string, Json>> {
    return (await this.getState()).params;
  }

  /** Changes the named parameters together, or none of them. */
  setParams(params: Record<string, Json>): Promise<void> {
    return this.#change((engine) => {
      engine.set(JSON.stringify(params ?? null));
      engine.commit();
    }, false);
  }

  /** Opens a preset or, with none named, the scene's first sight. */
  load(scene: string, preset = ""): Promise<void> {
    return this.#change((engine) => this.#switchTo(presetOpening(String(scene), String(preset)), engine));
  }

  play(): Promise<void> {
    return this.#run((engine) => engine.setPlaying(true));
  }

  pause(): Promise<void> {
    return this.#run((engine) => engine.setPlaying(false));
  }

  seek(seconds: number): Promise<void> {
    return this.#run((engine) => {
      if (!Number.isFinite(seconds))
        throw new Error(`seek needs a finite number of seconds, got ${String(seconds)}`);
      engine.seek(seconds);
    });
  }

  /** Goes back to what the attributes set up or, after a `load`, to that preset. */
  reset(): Promise<void> {
    return this.#change((engine) => engine.reset());
  }

  /** The scene as a file. A WebM clip is recorded as it plays, for `seconds` or one loop of at most 10. */
  async export(format: ExportFormat, options: { seconds?: number } = {}): Promise<Blob> {
    // Wrapped, so that other calls need not wait for a recording.
    const { file } = await this.#run(async (engine) => {
      const standalone = async () => ({ wasm: (await loadWhole()).wasm, script: await getSource().script() });
      const exportFigure = await getSource().exporter();
      return {
        file: exportFigure(format, options, { engine, player: this.#player, host: this, standalone }),
      };
    });
    return file.catch((thrown) => Promise.reject(this.#report(thrown)));
  }

  #internals(): Internals {
    const player = this.#player;
    return {
      engine: () => player.engine,
      replace: (action) =>
        this.#change((engine) => {
          player.onLeaving();
          action(engine);
        }),
      onLeaving(listener) {
        player.onLeaving = listener;
      },
      undoByKey: (event) => player.undoByKey(event),
      spareEngine: () => new (this.#loaded().Engine)(),
      lendPalette(engine) {
        player.palette.invalidate();
        player.palette.update(engine);
        // The figure's own engine may not have had these colours yet.
        player.palette.invalidate();
      },
    };
  }

  #loaded(): Module {
    if (!this.#module) throw new Error("it has not started.");
    return this.#module;
  }

  /** The running engine if it holds `scene`. Otherwise one that holds every scene takes over from it. */
  async #holding(scene: string, running: Engine): Promise<Engine> {
    if ((this.#loaded().scene ?? scene) === scene) return running;
    const module = await loadWhole();
    const engine = new module.Engine();
    engine.restore(this.#home.state);
    engine.makeHome(this.#home.params);
    engine.restore(running.state());
    engine.forgetHistory();
    engine.setPlaying(JSON.parse(running.frame()).playing);
    this.#module = module;
    this.#player.setOptions(engine);
    this.#player.swap(engine);
    return engine;
  }

  /** Opens another scene, which must not be stored in the place of the last. */
  #open(opening: Opening, engine: Engine): void {
    this.#player.onLeaving();
    opening.open(engine);
    engine.setSlot(NO_SLOT);
  }

  async #switchTo(opening: Opening, running: Engine): Promise<void> {
    this.#open(opening, await this.#holding(opening.needs, running));
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #report(thrown: unknown): Error {
    const { message } = problemOf(thrown);
    this.#emit("error", { message });
    return new Error(message);
  }

  /** Unless it `replaces` the scene, what is half typed in other fields stays. */
  #change(action: (engine: Engine) => void | Promise<void>, replaces = true): Promise<void> {
    return this.#run(async (engine) => {
      await action(engine);
      this.#message.textContent = "";
      if (replaces) this.#player.replace(() => {});
      this.#player.draw();
    });
  }

  /** Starts the figure if need be, follows its attributes, and then runs `action`. */
  #run<Result>(action: (engine: Engine) => Result | Promise<Result>): Promise<Result> {
    this.#wanted = true;
    const result = this.#queue.then(async () => {
      const engine = await this.#follow();
      try {
        return await action(engine);
      } catch (thrown) {
        throw this.#report(thrown);
      } finally {
        this.#player.run(() => {});
      }
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** What goes wrong here is shown in the figure and sent as an event. */
  #update(): void {
    this.ready.catch(() => {});
  }

  async #follow(): Promise<Engine> {
    const running = this.#player.engine;
    if (running && this.#changed.size === 0) return running;
    let fresh: Engine | undefined;
    try {
      for (const name of this.#changed) this.#pending.add(name);
      this.#changed.clear();
      const reopen = !running || OPENING.some((name) => this.#pending.has(name));
      const opening = reopen ? await readOpening(this) : undefined;
      let engine = running && opening ? await this.#holding(opening.needs, running) : running;
      if (!engine) {
        this.#module = await loadScene(opening?.needs ?? "", scenesOfPage);
        if (!this.isConnected) throw new Error("it is not in a document.");
        engine = fresh = new this.#module.Engine();
      }
      this.#apply(engine, opening);
      this.#message.textContent = "";
      if (fresh) this.#start(fresh);
      return engine;
    } catch (thrown) {
      const error = this.#report(thrown);
      this.#message.textContent = running ? error.message : `This figure could not start: ${error.message}`;
      if (this.#player.engine) return this.#player.engine;
      fresh?.free();
      this.#frame.dataset.state = "failed";
      throw error;
    }
  }

  #apply(engine: Engine, opening: Opening | undefined): void {
    const options = readOptions(this);
    if (opening) this.#open(opening, engine);
    if (opening || this.#pending.has("params")) {
      const params = JSON.stringify(jsonObject("params", this.getAttribute("params") || "{}"));
      if (opening) {
        this.#player.replace(() => {});
        this.#home = { state: engine.state(), params: "{}" };
        engine.makeHome(params);
      } else {
        engine.setAuthors(params);
      }
      this.#home.params = params;
    }
    this.#pending.clear();
    engine.checkNames(options.controls?.join(" ") ?? "");
    this.#player.setOptions(engine, options);
  }

  #start(engine: Engine): void {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    engine.setPlaying(!still && !["false", "off", "no", "0"].includes(this.getAttribute("autoplay") ?? ""));
    this.#frame.dataset.state = "running";
    this.#player.start(engine);
    this.#emit("ready", null);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "leadshot-figure": LeadshotFigure;
  }
}

export function defineFigure(): void {
  if (!customElements.get("leadshot-figure")) customElements.define("leadshot-figure", LeadshotFigure);
}
