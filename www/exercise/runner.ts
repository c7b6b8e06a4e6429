// Carries the engine's questions to the sandbox, and the replies back, until there are no more.

import type { Workplace } from "../figure/workplace";
import { CodeError, type ExerciseReport } from "./report";
import { Sandbox } from "./sandbox";

/** The most milliseconds that the code may take over one state of the scene. */
const BUDGET = 60_000;

export class Runner {
  readonly #place: Workplace;
  readonly #parent: Element;
  readonly #onProgress: () => void;
  #sandbox: Sandbox | undefined;
  #deadline = 0;
  /** It never rejects. */
  work: Promise<void> | undefined;
  /** What stopped the last run. */
  failure: CodeError | undefined;
  /** The first error that it threw in a case. */
  thrown: CodeError | undefined;

  constructor(place: Workplace, parent: Element, onProgress: () => void) {
    [this.#place, this.#parent, this.#onProgress] = [place, parent, onProgress];
  }

  report(): ExerciseReport | undefined {
    const { player, hasCode } = this.#place;
    return (hasCode() && JSON.parse(player.engine?.exercise() ?? "null")) || undefined;
  }

  /** Runs the code as it is now. Nothing else does. */
  async start(): Promise<void> {
    this.stop();
    [this.failure, this.thrown] = [undefined, undefined];
    const earlier = this.work;
    this.#place.player.run((engine) => engine.setExam(true));
    await earlier;
    this.resume();
    await this.work;
  }

  stop(): void {
    this.#sandbox?.close();
    this.#sandbox = undefined;
  }

  /** Goes on with a run, after a change to the scene. */
  resume(): void {
    this.#deadline = performance.now() + BUDGET;
    if (!this.report()?.exam) this.stop();
    else {
      this.work ??= this.#pump().finally(() => {
        this.work = undefined;
        this.#onProgress();
      });
    }
    this.#onProgress();
  }

  async #pump(): Promise<void> {
    const { player, nonce } = this.#place;
    const wasm = await this.#place.wasm();
    for (let report = this.report(); report?.exam; report = this.report()) {
      const questions = player.engine?.ask() ?? "[]";
      if (questions === "[]") return;
      if (!this.#sandbox || this.#sandbox.isClosed) this.#sandbox = new Sandbox({ ...report, wasm, nonce });
      const sandbox = this.#sandbox;
      try {
        const replies = await sandbox.ask(questions, this.#parent);
        if (performance.now() > this.#deadline)
          throw new CodeError("The code is too slow: it was stopped after a minute.");
        if (sandbox !== this.#sandbox || !this.report()) continue;
        for (const { moves, threw, text, line } of replies) {
          if (threw) this.thrown ??= new CodeError(text, line);
          player.run((engine) => engine.hear(moves, threw, text));
        }
      } catch (error) {
        // One that was stopped from here belongs to an earlier run.
        if (sandbox !== this.#sandbox || !this.report()) continue;
        this.failure = error instanceof CodeError ? error : new CodeError(String(error));
        player.run((engine) => engine.setExam(false));
      }
      this.#onProgress();
    }
  }
}
