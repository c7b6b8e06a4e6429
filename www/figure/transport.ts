// Play, step, scrub, speed, reset and undo.

import type { Engine } from "#engine";
import { Slider } from "./controls/slider";
import { element, setText } from "./dom";
import type { Driver } from "./driver";
import { iconButton, setIcon } from "./icons";
import type { FrameReport, PanelReport } from "./reports";

const STEP_BEATS = 1 / 30;
const RATES = [0.1, 0.25, 0.5, 1, 2, 4];

export class Transport {
  readonly root: HTMLElement;
  readonly #timeline: Slider;
  readonly #clock = element("span", { class: "clock" });
  readonly #rate = element(
    "select",
    { "aria-label": "Speed" },
    ...RATES.map((rate) => new Option(`${rate}×`)),
  );
  readonly #play: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  #playing = false;
  #time = 0;
  #beat = 1;

  constructor(driver: Driver, reset: (engine: Engine) => void) {
    const pauseAt = (time: number) => {
      this.#time = time;
      driver.run((engine) => {
        engine.setPlaying(false);
        engine.seek(time);
      });
    };
    this.#play = iconButton("play", "Play", () => {
      this.#playing = !this.#playing;
      driver.run((engine) => engine.setPlaying(this.#playing));
    });
    this.#play.classList.add("primary");
    this.#undo = iconButton("undo", "Undo", () => driver.replace((engine) => engine.undo()));
    this.#redo = iconButton("redo", "Redo", () => driver.replace((engine) => engine.redo()));
    this.#rate.selectedIndex = RATES.indexOf(1);
    this.#timeline = new Slider("Time", pauseAt);
    this.root = element(
      "div",
      { class: "transport" },
      this.#play,
      iconButton("back", "Step back", () => pauseAt(this.#time - STEP_BEATS * this.#beat)),
      iconButton("forward", "Step forward", () => pauseAt(this.#time + STEP_BEATS * this.#beat)),
      element("div", { class: "timeline" }, this.#timeline.input, this.#clock),
      this.#rate,
      iconButton("reset", "Reset", () => driver.replace(reset)),
      this.#undo,
      this.#redo,
    );
  }

  /** Beats per real second. */
  get rate(): number {
    return RATES[this.#rate.selectedIndex] ?? 1;
  }

  show(frame: FrameReport): void {
    this.#playing = frame.playing;
    this.#time = frame.time;
    setIcon(this.#play, frame.playing ? "pause" : "play", frame.playing ? "Pause" : "Play");
    this.#timeline.setRange(frame.start, frame.end, "any");
    this.#timeline.show(frame.time);
    setText(this.#clock, `${frame.time.toFixed(Math.max(0, 2 - Math.round(Math.log10(frame.beat))))} s`);
    if (frame.beat === this.#beat) return;
    // A very quick or slow scene is played at a pace that can be watched, and the menu says so.
    this.#beat = frame.beat;
    for (const [index, rate] of RATES.entries()) {
      setText(this.#rate.options[index] as Node, `${Number((rate * frame.beat).toPrecision(2))}×`);
    }
  }

  showHistory(panel: PanelReport): void {
    this.#undo.disabled = !panel.canUndo;
    this.#redo.disabled = !panel.canRedo;
  }
}
