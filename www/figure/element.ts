// <leadshot-figure>: its attributes, methods and events. `docs/embedding.md` is the reference.

import type { Engine } from "#engine";
import { isOff } from "./attributes";
import { downloadOf, sceneEntries } from "./catalogue";
import { element } from "./dom";
import { loadWhole } from "./engine";
import type { ExportFormat, ExportOptions, FigureEventMap, Json, SceneState } from "./events";
import { AttributeFollower, OPENING } from "./follower";
import { Frame } from "./frame";
import { INTERNALS, type Internals } from "./internals";
import { stateText } from "./link";
import { figuresOfPage, ModuleChoice } from "./module-choice";
import { type Opening, openScene, presetOpening, stateOpening } from "./opening";
import { layOut } from "./options";
import { CallQueue } from "./queue";
import type { SceneEntry } from "./reports";
import type { FigureResult } from "./results";
import { getSource } from "./source";
import { adoptStyles } from "./styles";
import { Theme } from "./theme";
import { watchVisibility } from "./visibility";

export type * from "./events";
export type * from "./results";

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
    return sceneEntries();
  }

  declare addEventListener: (<Type extends keyof FigureEventMap>(
    type: Type,
    listener: (event: FigureEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #caption = element("p", { class: "caption" });
  readonly #frame: Frame = new Frame(this, () => this.isConnected && this.#queue.update());
  readonly #player = this.#frame.player;
  readonly #theme = new Theme(this, this.#frame.root);
  readonly #modules = new ModuleChoice(this.#player);
  readonly #follower = new AttributeFollower(this, this.#frame, this.#modules);
  readonly #queue = new CallQueue(this, this.#frame, this.#modules, this.#follower);
  /** Aborted on leaving the document. */
  #stay = new AbortController();

  constructor() {
    super();
    this.#root.append(this.#frame.root, this.#caption, this.#theme.probe);
    this.#player.onLacking = (action) => {
      const redo = (engine: Engine) => {
        action(engine);
        engine.commit();
      };
      this.#queue.change(redo, false).catch((error: Error) => {
        this.#frame.notice.show(error.message);
        // The control goes back to what the scene has.
        this.#player.replace(() => {});
      });
    };
    Object.defineProperty(this, INTERNALS, { value: this.#internals() });
  }

  connectedCallback(): void {
    figuresOfPage.add(this);
    adoptStyles(this.#root);
    this.#stay = new AbortController();
    const setVisible = (isVisible: boolean) => {
      this.#theme.update();
      this.#player.setVisible(isVisible);
    };
    watchVisibility(this, this.#stay.signal, setVisible, () => this.#queue.update());
    this.#theme.watch(this.#stay.signal);
    this.#player.watch();
  }

  disconnectedCallback(): void {
    figuresOfPage.delete(this);
    this.#stay.abort();
    this.#player.setVisible(false);
    this.#queue.stopIfRemoved();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    layOut(this, this.#frame.root);
    if (name === "theme") this.#theme.update();
    if (name === "caption") this.#caption.textContent = value;
    // Setting these again puts them back, after a call has changed what they set.
    else if (old !== value || name === "params" || name === "autoplay") this.#queue.attributeChanged(name);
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
    return this.#queue.enqueue(() => {});
  }

  /** The answer, once the scene is fully worked out. For one that runs on, it is that of the present time. */
  getResult(): Promise<FigureResult> {
    return this.#queue.run(async (engine) => {
      await this.#player.settle();
      return JSON.parse(engine.result());
    });
  }

  /** Runs the `code` parameter, as the Run button does. It resolves once that is graded, or rejects with the cause. */
  run(): Promise<FigureResult> {
    return this.#queue.run(async (engine) => {
      this.#player.draw();
      await this.#player.desk.run();
      await this.#player.settle();
      return JSON.parse(engine.result());
    });
  }

  getState(): Promise<SceneState> {
    return this.#queue.run((engine) => JSON.parse(engine.state()));
  }

  /** Takes a state, its JSON text, a saved file, or a share link. After an error the scene is as it was. */
  setState(state: SceneState | string | Blob): Promise<void> {
    return this.#queue.change(async (engine) => this.#switchTo(stateOpening(await stateText(state)), engine));
  }

  async getParams(): Promise<Record<string, Json>> {
    return (await this.getState()).params;
  }

  /** Changes the named parameters together, or none of them. */
  setParams(params: Record<string, Json>): Promise<void> {
    return this.#queue.change((engine) => {
      engine.set(JSON.stringify(params ?? null));
      engine.commit();
      for (const name in params) this.#follower.scripted.add(name);
    }, false);
  }

  /** Opens a preset or, with none named, the scene's first sight. */
  load(scene: string, preset = ""): Promise<void> {
    return this.#queue.change((engine) =>
      this.#switchTo(presetOpening(String(scene), String(preset)), engine),
    );
  }

  play(): Promise<void> {
    return this.#queue.run((engine) => engine.setPlaying(true));
  }

  pause(): Promise<void> {
    return this.#queue.run((engine) => engine.setPlaying(false));
  }

  seek(seconds: number): Promise<void> {
    return this.#queue.run((engine) => {
      if (!Number.isFinite(seconds))
        throw new Error(`seek needs a finite number of seconds, got ${String(seconds)}`);
      engine.jump(seconds);
    });
  }

  /** Goes back to what the attributes set up or, after a `load`, to that preset. */
  reset(): Promise<void> {
    return this.#queue.change((engine) => {
      this.#player.onLeaving();
      this.#player.reset(engine);
    });
  }

  /** The scene as a file, once it is fully worked out. */
  async export(format: ExportFormat, options: ExportOptions = {}): Promise<Blob> {
    // Wrapped, so that other calls need not wait for a clip.
    const { file } = await this.#queue.run(async (engine) => {
      // If this download cannot write the call, that must show here, where the whole can take over.
      if (format === "javascript" || format === "rust") engine.call();
      const standalone = async () => ({ wasm: (await loadWhole()).wasm, script: await getSource().script() });
      const exportFigure = await getSource().part("export");
      if (!["json", "link"].includes(format)) await this.#player.settle();
      return {
        file: exportFigure(format, options, { engine, player: this.#player, host: this, standalone }),
      };
    });
    return file.catch((thrown) => Promise.reject(this.#frame.report(thrown)));
  }

  #internals(): Internals {
    const player = this.#player;
    return {
      engine: () => player.engine,
      replace: (action) =>
        this.#queue.change((engine) => {
          player.onLeaving();
          action(engine);
        }),
      hold: async (source) => {
        const download = downloadOf(source);
        if (this.#modules.holds(download)) return;
        // Outside the queue, so that other calls need not wait for the download.
        await loadWhole();
        await this.#queue.run((engine) => this.#modules.holding(download, engine));
      },
      onLeaving(listener) {
        player.onLeaving = listener;
      },
      onReset(action) {
        player.reset = action;
      },
      undoByKey: (event) => player.undoByKey(event),
      spareEngine: () => this.#modules.newEngine(),
      lendPalette: (engine) => {
        // A change of the system's theme is not announced until the next frame.
        this.#theme.update();
        player.palette.invalidate();
        player.palette.update(engine);
        // The figure's own engine may not have had these colours yet.
        player.palette.invalidate();
      },
    };
  }

  async #switchTo(opening: Opening, running: Engine): Promise<void> {
    openScene(opening, await this.#modules.holding(opening.download, running), this.#player);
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
