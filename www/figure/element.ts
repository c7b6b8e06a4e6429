// <leadshot-figure>: its attributes, methods and events. `docs/embedding.md` is the reference.

import type { Engine } from "#engine";
import { type Attributes, Changes, isOff } from "./attributes";
import { element, windowOf } from "./dom";
import { loadScene, loadWhole, type Module } from "./engine";
import type { ExportFormat, FigureEventMap, Json, SceneState } from "./events";
import { INTERNALS, type Internals, NO_SLOT } from "./internals";
import { stateText } from "./link";
import { Notice } from "./notice";
import { type Opening, presetOpening, readOpening, stateOpening } from "./opening";
import { checkShown, jsonObject, layOut, type Options, readOptions } from "./options";
import { Player } from "./player";
import { needsWhole, problemOf, type SceneEntry } from "./reports";
import type { FigureResult } from "./results";
import { getSource, LoadFailure } from "./source";
import { adoptStyles } from "./styles";
import { Theme } from "./theme";

export type * from "./events";
export type * from "./results";

/** Attributes that say which scene to open. A change to one opens it afresh. */
const OPENING = ["scene", "preset", "state"];
/** How far from the viewport a figure starts. */
const NEAR = "400px";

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
    "autoplay",
    "grow",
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

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #notice = new Notice(() => this.isConnected && this.#update());
  readonly #caption = element("p", { class: "caption" });
  readonly #player = new Player((type, detail) => this.#emit(type, detail));
  readonly #frame = element(
    "div",
    { class: "frame" },
    this.#player.root,
    element("slot"),
    this.#notice.root,
    this.#notice.dismiss,
  );
  readonly #theme = new Theme(this, this.#frame);
  /** Aborted on leaving the document. */
  #stay = new AbortController();
  /** The latest changes of attribute. */
  #changes = new Changes();
  /** The attributes that could not be followed. They are tried again at the next change. */
  readonly #pending = new Set<string>();
  /** Calls and changes of attribute take effect in the order that they were made. */
  #queue: Promise<unknown> = Promise.resolve();
  #wanted = false;
  #module: Module | undefined;
  /** What the attributes last set up: the state that they opened, and the author's values. */
  #home = { state: "", params: "" };
  /** The parameters that `setParams` has set since the `params` attribute last did. */
  readonly #scripted = new Set<string>();

  constructor() {
    super();
    this.#root.append(this.#frame, this.#caption, this.#theme.probe);
    this.#notice.dismiss.addEventListener("click", () => {
      this.#notice.show();
      this.#player.stage.root.focus({ preventScroll: true });
    });
    this.#frame.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#player.engine) this.#notice.show();
    });
    this.#player.onLacking = (action) => {
      const redo = (engine: Engine) => {
        action(engine);
        engine.commit();
      };
      this.#change(redo, false).catch((error: Error) => this.#notice.show(error.message));
    };
    Object.defineProperty(this, INTERNALS, { value: this.#internals() });
  }

  connectedCallback(): void {
    connected.add(this);
    adoptStyles(this.#root);
    this.#stay = new AbortController();
    const watch = (rootMargin: string, onChange: (isInside: boolean) => unknown) => {
      const observer = new (windowOf(this).IntersectionObserver)(
        (entries) => onChange(entries.at(-1)?.isIntersecting ?? false),
        { rootMargin },
      );
      observer.observe(this);
      this.#stay.signal.addEventListener("abort", () => observer.disconnect());
    };
    watch("0px", (isVisible) => {
      this.#theme.update();
      this.#player.setVisible(isVisible);
    });
    watch(NEAR, (isNear) => isNear && this.#update());
    this.#theme.watch(this.#stay.signal);
    this.#player.watch();
  }

  disconnectedCallback(): void {
    connected.delete(this);
    this.#stay.abort();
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
    layOut(this, this.#frame);
    if (name === "theme") this.#theme.update();
    if (name === "caption") this.#caption.textContent = value;
    // Setting these again puts them back, after a call has changed what they set.
    else if (old !== value || name === "params" || name === "autoplay") {
      if (this.#changes.attributes) this.#changes = new Changes();
      this.#changes.names.add(name);
      if (this.#wanted) this.#update();
    }
  }

  /** The attribute as a property, which is what React sets. */
  get autoplay(): boolean {
    return !isOff(this, "autoplay");
  }

  set autoplay(value: boolean | string | null | undefined) {
    this.setAttribute("autoplay", String(value ?? true));
  }

  /** Starts the figure now, wherever it is, and resolves once it can be used. */
  get ready(): Promise<void> {
    return this.#enqueue(() => {});
  }

  /** The answer, once the scene is fully worked out. For one that runs on, it is that of the present time. */
  getResult(): Promise<FigureResult> {
    return this.#run(async (engine) => {
      await this.#player.settle();
      return JSON.parse(engine.result());
    });
  }

  /** Runs the `code` parameter, as the Run button does. It resolves once that is graded, or rejects with the cause. */
  run(): Promise<FigureResult> {
    return this.#run(async (engine) => {
      this.#player.draw();
      await this.#player.desk.run();
      await this.#player.settle();
      return JSON.parse(engine.result());
    });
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
      for (const name in params) this.#scripted.add(name);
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
      engine.jump(seconds);
    });
  }

  /** Goes back to what the attributes set up or, after a `load`, to that preset. */
  reset(): Promise<void> {
    return this.#change((engine) => engine.reset());
  }

  /** The scene as a file, once it is fully worked out. A WebM clip lasts `seconds` or one loop of at most 10. */
  async export(format: ExportFormat, options: { seconds?: number } = {}): Promise<Blob> {
    // Wrapped, so that other calls need not wait for a clip.
    const { file } = await this.#run(async (engine) => {
      // If this download cannot write the call, that must show here, where the whole can take over.
      if (format === "javascript" || format === "rust") engine.call();
      const standalone = async () => ({ wasm: (await loadWhole()).wasm, script: await getSource().script() });
      const exportFigure = await getSource().part("export");
      if (!["json", "link"].includes(format)) await this.#player.settle();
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
      this.#notice.show();
      if (replaces) this.#player.replace(() => {});
      this.#player.draw();
    });
  }

  /** Attributes that change from now on take effect after `action`. */
  #run<Result>(action: (engine: Engine) => Result | Promise<Result>): Promise<Result> {
    this.#changes.close(this);
    return this.#enqueue(action);
  }

  /** Starts the figure if need be, follows its attributes, and then runs `action`. */
  #enqueue<Result>(action: (engine: Engine) => Result | Promise<Result>): Promise<Result> {
    this.#wanted = true;
    const changes = this.#changes;
    const result = this.#queue.then(async () => {
      const engine = await this.#follow(changes);
      try {
        return await (async () => action(engine))().catch(async (thrown) => {
          if (!needsWhole(thrown)) throw thrown;
          return action(await this.#holding("", engine));
        });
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

  async #follow(changes: Changes): Promise<Engine> {
    const [running, attributes] = [this.#player.engine, changes.close(this)];
    if (running && changes.names.size === 0) return running;
    let fresh: Engine | undefined;
    try {
      for (const name of changes.names) this.#pending.add(name);
      changes.names.clear();
      const reopen = !running || OPENING.some((name) => this.#pending.has(name));
      const opening = reopen ? await readOpening(attributes) : undefined;
      let engine = running && opening ? await this.#holding(opening.needs, running) : running;
      if (!engine) {
        this.#module = await loadScene(opening?.needs ?? "", scenesOfPage);
        if (!this.isConnected) throw new Error("it is not in a document.");
        engine = fresh = new this.#module.Engine();
        this.#pending.add("autoplay");
      }
      const asksForParts = opening || this.#pending.has("controls") || this.#pending.has("plots");
      let options: Options;
      try {
        options = this.#apply(engine, attributes, opening);
      } catch (thrown) {
        if (!needsWhole(thrown)) throw thrown;
        if (running) engine = await this.#holding("", engine);
        else {
          this.#module = await loadWhole();
          fresh?.free();
          engine = fresh = new this.#module.Engine();
        }
        options = this.#apply(engine, attributes, opening);
      }
      this.#notice.show();
      if (fresh) this.#start(fresh);
      if (asksForParts) checkShown(engine, options);
      return engine;
    } catch (thrown) {
      const [error, engine] = [this.#report(thrown), this.#player.engine];
      // So that a download is tried again.
      for (const name of thrown instanceof LoadFailure ? this.#pending : []) this.#changes.names.add(name);
      this.#notice.showFailure(
        thrown,
        engine ? error.message : `This figure could not start: ${error.message}`,
      );
      if (engine) return engine;
      fresh?.free();
      this.#frame.dataset.state = "failed";
      throw error;
    }
  }

  #apply(engine: Engine, attributes: Attributes, opening: Opening | undefined): Options {
    const options = readOptions(attributes);
    if (opening) this.#open(opening, engine);
    if (opening || this.#pending.has("params")) {
      const values = jsonObject("params", attributes.getAttribute("params") || "{}");
      const params = JSON.stringify(values);
      if (opening) {
        this.#player.replace(() => {});
        this.#home = { state: engine.state(), params: "{}" };
        engine.makeHome(params);
      } else {
        // The engine takes only the values that differ from the attribute's last.
        engine.setAuthors(params);
        const overruled = Object.entries(values).filter(([name]) => this.#scripted.delete(name));
        engine.set(JSON.stringify(Object.fromEntries(overruled)));
      }
      this.#home.params = params;
    }
    if (this.#pending.has("autoplay"))
      engine.setPlaying(
        !isOff(attributes, "autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches,
      );
    this.#pending.clear();
    engine.checkNames(options.controls?.join(" ") ?? "");
    this.#player.setOptions(engine, options);
    return options;
  }

  #start(engine: Engine): void {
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
