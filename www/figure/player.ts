// A figure's parts, and the loop that draws them only when something has changed.
// They are laid out before there is an engine, so that starting moves nothing on the page.

import type { Engine } from "#engine";
import { Announcer } from "./announcer";
import { Channel } from "./channel";
import { DeskLoader } from "./desk";
import { containKeys, element, setText, windowOf } from "./dom";
import type { Driver } from "./driver";
import { DEFAULT_OPTIONS } from "./options";
import { Palette } from "./palette";
import { Panel } from "./panel";
import { Plots } from "./plots";
import { type FrameReport, needsWhole, type PanelReport, type Problem, problemOf } from "./reports";
import { settle } from "./settle";
import { Stage } from "./stage";
import { Transport } from "./transport";
import { historyStep, keepsOwnUndo } from "./undo-keys";

export type Emit = (type: "change" | "result" | "hit" | "error", detail: unknown) => void;

export class Player implements Driver {
  readonly stage = new Stage(this);
  readonly plots = new Plots(this);
  readonly palette = new Palette(() => this.#invalidate());
  readonly transport = new Transport(this, (engine) => this.reset(engine));
  readonly #panel = new Panel(this);
  readonly desk = new DeskLoader(this, this.#panel.root);
  readonly #channel = new Channel(this);
  readonly #announcer = new Announcer(this, (result) => this.#emit("result", result));
  readonly #sentence = element("p", { class: "sentence", role: "status" });
  readonly #emit: Emit;
  readonly root = element(
    "div",
    { class: "figure", inert: "" },
    element("div", { class: "main" }, this.stage.root, this.#sentence, this.plots.root, this.transport.root),
    this.#panel.root,
    this.palette.root,
  );
  engine: Engine | undefined;
  /** Called just before the scene is replaced. */
  onLeaving = () => {};
  /** What Reset does. */
  reset = (engine: Engine) => engine.reset();
  /** Called with an action that only the whole wasm can do. */
  onLacking = (_action: (engine: Engine) => void) => {};
  #options = DEFAULT_OPTIONS;
  #lifetime = new AbortController();
  visible = false;
  /** Set while a frame is awaited. */
  #cancelFrame: (() => void) | undefined;
  /** While slow work is being finished, the clock waits. */
  #settling = false;
  /** When the last frame was, if the figure has been moving since. */
  #lastFrame: number | undefined;
  #revision = -1;
  #overwrite = false;
  #optionsChanged = false;

  constructor(emit: Emit) {
    this.#emit = emit;
    this.root.addEventListener("keydown", (event) => this.undoByKey(event));
    // The browser has one undo for the whole page, which could reach a finished field from anywhere.
    this.root.addEventListener("beforeinput", (event) => {
      if (event.inputType.startsWith("history") && !keepsOwnUndo(event)) event.preventDefault();
    });
    // A press on the stage brings the keys here. A field that it leaves is finished before the press acts.
    const stage = this.stage.root;
    stage.tabIndex = -1;
    const takeFocus = () => stage.matches(":focus-within") || stage.focus({ preventScroll: true });
    stage.addEventListener("pointerdown", takeFocus, { capture: true });
    containKeys(this.root);
  }

  start(engine: Engine): void {
    this.engine = engine;
    this.root.inert = false;
    this.#overwrite = true;
    this.watch();
    this.draw();
  }

  /** Follows the size of the canvases, in whichever window they now are. */
  watch(): void {
    this.#lifetime.abort();
    if (!this.engine) return;
    this.#lifetime = new AbortController();
    for (const { surface } of [this.stage, this.plots])
      surface.watch(() => this.#resize(), this.#lifetime.signal);
    this.#watchPixelRatio();
    this.palette.invalidate();
    this.#resize();
  }

  /** Finishes the scene's slow work, and draws it as the page now is. */
  async settle(): Promise<void> {
    this.#settling = true;
    this.draw();
    await this.desk.loaded?.work;
    await settle(() => (this.root.isConnected ? this.engine : undefined)).finally(() => {
      this.#settling = false;
    });
    this.palette.invalidate();
    this.#resize();
    this.draw();
  }

  /** Goes on with another engine that shows the same. */
  swap(engine: Engine): void {
    this.engine?.free();
    this.engine = engine;
    this.#revision = (JSON.parse(engine.frame()) as FrameReport).revision;
    this.#optionsChanged = true;
    this.palette.invalidate();
    this.#resize();
  }

  /** Gives back the engine's memory and the canvases'. */
  stop(): void {
    this.#cancelFrame?.();
    this.#lifetime.abort();
    this.engine?.free();
    this.engine = undefined;
    this.root.inert = true;
    this.#channel.flush(undefined);
    this.desk.show(false);
    for (const { surface } of [this.stage, this.plots]) surface.canvas.width = 0;
  }

  setOptions(engine: Engine, options = this.#options): void {
    const { plots, yDown, labels } = options;
    engine.present(plots, yDown, JSON.stringify(labels && Object.fromEntries(labels)));
    this.#options = options;
    this.#optionsChanged = true;
    this.#invalidate();
  }

  run(action: (engine: Engine) => void): Problem | undefined {
    try {
      if (this.engine) action(this.engine);
      return undefined;
    } catch (thrown) {
      if (typeof thrown !== "string") throw thrown;
      if (needsWhole(thrown)) return void this.onLacking(action);
      this.#emit("error", { message: problemOf(thrown).message });
      return problemOf(thrown);
    } finally {
      this.#channel.flush(this.engine);
      if (this.engine?.changed()) this.#invalidate();
    }
  }

  replace(action: (engine: Engine) => void): Problem | undefined {
    this.onLeaving();
    const problem = this.run(action);
    this.#overwrite ||= !problem;
    this.#invalidate();
    return problem;
  }

  undoByKey(event: KeyboardEvent): void {
    const step = historyStep(event);
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    this.replace((engine) => engine[step]());
  }

  /** Frames are requested only while the figure can be seen. A hidden tab gets none anyway. */
  setVisible(visible: boolean): void {
    this.visible = visible;
    this.#lastFrame = undefined;
    this.palette.invalidate();
    if (visible) this.#invalidate();
    else this.#cancelFrame?.();
  }

  /** Lets `seconds` pass and draws. Returns whether another frame is needed. */
  #advance(seconds: number): boolean {
    const hits = this.engine?.tick(this.#settling ? 0 : seconds, this.transport.rate);
    this.#channel.flush(this.engine);
    const moving = this.draw();
    for (const hit of hits ? JSON.parse(hits) : []) this.#emit("hit", hit);
    return moving;
  }

  /** Returns whether another frame is needed. */
  draw(): boolean {
    const { engine } = this;
    if (!engine) return false;
    this.#announcer.check();
    this.palette.update(engine);
    this.stage.surface.draw((context) => engine.paintStage(context));
    this.plots.surface.draw((context) => engine.paintPlots(context));
    const frame: FrameReport = JSON.parse(engine.frame());
    for (const part of [this.stage, this.plots, this.transport]) part.show(frame);
    // A sentence that changes with the clock would never let a screen reader finish.
    const edited = frame.revision !== this.#revision;
    this.#sentence.setAttribute("aria-live", edited || !frame.playing ? "polite" : "off");
    setText(this.#sentence, frame.sentence);
    const isStale = edited || this.#overwrite || this.#optionsChanged;
    const panel: PanelReport | undefined = isStale ? JSON.parse(engine.panel()) : undefined;
    if (panel) {
      this.#panel.setControls(panel, this.#options.controls, this.#overwrite);
      this.transport.showHistory(panel);
      this.desk.show(
        panel.controls.some(({ kind }) => kind === "code"),
        this.#overwrite,
      );
      this.#revision = frame.revision;
      this.#overwrite = false;
      this.#optionsChanged = false;
    }
    this.#panel.show(frame);
    if (panel && edited) {
      const { scene, preset, params } = panel;
      this.#emit("change", { scene, preset, params, sentence: frame.sentence });
    }
    if (frame.moving) this.#invalidate();
    return frame.moving;
  }

  #invalidate(): void {
    if (!this.engine) return;
    this.#announcer.check();
    if (this.#cancelFrame || !this.visible) return;
    const view = windowOf(this.root);
    this.#cancelFrame = () => {
      view.cancelAnimationFrame(request);
      this.#cancelFrame = undefined;
    };
    const request = view.requestAnimationFrame((now) => {
      this.#cancelFrame = undefined;
      const moving = this.#advance((now - (this.#lastFrame ?? now)) / 1000);
      this.#lastFrame = moving ? now : undefined;
    });
  }

  #resize(): void {
    const [stage, plots] = [this.stage.surface, this.plots.surface];
    stage.measure();
    plots.measure();
    this.run((engine) => engine.resize(stage.width, stage.height, plots.width, plots.height));
    this.#invalidate();
  }

  #watchPixelRatio(): void {
    const redraw = () => {
      this.#resize();
      this.#watchPixelRatio();
    };
    const options = { once: true, signal: this.#lifetime.signal };
    const view = windowOf(this.root);
    view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`).addEventListener("change", redraw, options);
  }
}
