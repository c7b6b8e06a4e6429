// The gallery's pictures. A spare engine plays each scene to its moment, a slice at a time, once it is in view.

import type { Engine } from "#engine";
import { element } from "../figure/dom";
import type { Internals } from "../figure/internals";
import { atStart, openIn, prepare, type Source } from "./originals";
import { momentOf } from "./presets";
import { currentTheme } from "./theme";

/** The stage that is pictured. It is shown at about two thirds of this, so that ships keep their shape. */
const [WIDTH, HEIGHT] = [360, 200];
const SCALE = 1.5;
const STEP_SECONDS = 1 / 30;
/** How long to work, in milliseconds, before the page gets a turn. */
const SLICE = 8;
/** A map fills in over many frames, and a picture need not wait for the finest. */
const MOST_REFINEMENTS = 600;

/** Each step is a small piece of work. */
function* play(engine: Engine, source: Source): Generator<void> {
  engine.present(0, false, "null");
  engine.resize(WIDTH, HEIGHT, 1, 1);
  yield openIn(engine, atStart(source));
  engine.setPlaying(true);
  for (let time = 0; time < momentOf(source); time += STEP_SECONDS) yield void engine.tick(STEP_SECONDS, 1);
  engine.setPlaying(false);
  for (let count = 0; count < MOST_REFINEMENTS && JSON.parse(engine.frame()).moving; count++) {
    yield void engine.tick(STEP_SECONDS, 1);
  }
}

export class Pictures {
  readonly #internals: Internals;
  readonly #canvases = new Map<string, HTMLCanvasElement>();
  readonly #sources = new WeakMap<Element, Source>();
  readonly #inView = new Set<HTMLCanvasElement>();
  readonly #observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      this.#inView[isIntersecting ? "add" : "delete"](target as HTMLCanvasElement);
    }
    void this.refresh();
  });
  #busy = false;

  constructor(internals: Internals) {
    this.#internals = internals;
  }

  /** The picture that goes by `key`. It is painted again only if its source or the theme changes. */
  of(key: string, source: Source): HTMLCanvasElement {
    let canvas = this.#canvases.get(key);
    if (!canvas) {
      canvas = element("canvas", { width: 0, height: 0, "aria-hidden": "true" });
      this.#canvases.set(key, canvas);
      this.#observer.observe(canvas);
    }
    const start = atStart(source);
    // One that is blank gets another try.
    if (canvas.width === 0 || JSON.stringify(this.#sources.get(canvas)) !== JSON.stringify(start))
      delete canvas.dataset.painted;
    this.#sources.set(canvas, start);
    return canvas;
  }

  /** Paints, one after another, those in view that are blank or out of date. */
  async refresh(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const next = () => [...this.#inView].find((canvas) => canvas.dataset.painted !== currentTheme());
    for (let canvas = next(); canvas; canvas = next()) await this.#paint(canvas);
    this.#busy = false;
  }

  async #paint(canvas: HTMLCanvasElement): Promise<void> {
    const source = this.#sources.get(canvas);
    // If its download fails, it will not open below.
    if (source) await prepare(this.#internals, source).catch(() => {});
    const engine = this.#internals.spareEngine();
    try {
      let until = 0;
      for (const _ of source ? play(engine, source) : []) {
        if (performance.now() < until) continue;
        await new Promise((resume) => setTimeout(resume));
        if (!this.#inView.has(canvas)) return;
        until = performance.now() + SLICE;
      }
      const context = Object.assign(canvas, { width: WIDTH * SCALE, height: HEIGHT * SCALE }).getContext(
        "2d",
      );
      context?.scale(SCALE, SCALE);
      this.#internals.lendPalette(engine);
      if (context) engine.paintStage(context);
    } catch {
      // A saved scene that will not open has no picture. Opening it says why.
    } finally {
      engine.free();
    }
    canvas.dataset.painted = currentTheme();
  }
}
