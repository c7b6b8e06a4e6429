// Play, step, scrub, speed, reset and undo.

import { element, setText } from "./dom";
import type { Driver } from "./driver";
import { iconButton, setIcon } from "./icons";
import type { FrameReport, PanelReport } from "./reports";

const STEP_SECONDS = 1 / 30;
const RATES = [0.1, 0.25, 0.5, 1, 2, 4];

export class Transport {
  readonly root: HTMLElement;
  readonly #timeline = element("input", { type: "range", step: "any", "aria-label": "Time" });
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

  constructor(driver: Driver) {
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
    this.#timeline.addEventListener("input", () => pauseAt(this.#timeline.valueAsNumber));
    this.root = element(
      "div",
      { class: "transport" },
      this.#play,
      iconButton("back", "Step back", () => pauseAt(this.#time - STEP_SECONDS)),
      iconButton("forward", "Step forward", () => pauseAt(this.#time + STEP_SECONDS)),
      element("div", { class: "timeline" }, this.#timeline, this.#clock),
      this.#rate,
      iconButton("reset", "Reset", () => driver.replace((engine) => engine.reset())),
      this.#undo,
      this.#redo,
    );
  }

  /** Scene seconds per real second. */
  get rate(): number {
    return RATES[this.#rate.selectedIndex] ?? 1;
  }

  show(frame: FrameReport): void {
    this.#playing = frame.playing;
    this.#time = frame.time;
    setIcon(this.#play, frame.playing ? "pause" : "play", frame.playing ? "Pause" : "Play");
    this.#timeline.min = String(frame.start);
    this.#timeline.max = String(frame.end);
    this.#timeline.value = String(frame.time);
    setText(this.#clock, `${frame.time.toFixed(2)} s`);
  }

  showHistory(panel: PanelReport): void {
    this.#undo.disabled = !panel.canUndo;
    this.#redo.disabled = !panel.canRedo;
  }
}
