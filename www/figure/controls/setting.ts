// The way from one control to the scene, and the message that comes back.

import { element } from "../dom";
import type { Driver } from "../driver";
import type { Control, Problem } from "../reports";
import type { EntryOwner } from "./entry";

export class Setting {
  readonly message = element("p", { class: "problem", role: "alert" });
  readonly #control: Control;
  readonly #driver: Driver;
  #blamed: HTMLElement | undefined;

  constructor(control: Control, driver: Driver) {
    this.#control = control;
    this.#driver = driver;
  }

  /** Tries a value. After a problem, the scene is back at the last one that was finished. */
  offer(value: unknown, finished: boolean, source: HTMLElement): boolean {
    const { name, field } = this.#control;
    const problem = this.#driver.run((engine) => {
      engine.enter(name, field, JSON.stringify(value));
      if (finished) engine.commit();
    });
    this.report(problem, source, typeof value === "string" ? value : "");
    return !problem;
  }

  commit(): void {
    this.#driver.run((engine) => engine.commit());
  }

  /** The owner of an entry, whose text `read` turns into a value or a thrown message. */
  typed(source: () => HTMLElement, read: (text: string) => unknown): EntryOwner {
    const abandon = () => {
      this.#driver.run((engine) => engine.abandon());
      this.report();
    };
    const offer = (text: string, finished: boolean) => {
      let value: unknown;
      try {
        value = read(text);
      } catch (error) {
        abandon();
        // "-" and "1e" are on the way to a number, so they are mistakes only once they are finished.
        if (finished) this.report({ message: (error as Error).message, field: "", position: null }, source());
        return false;
      }
      return this.offer(value, finished, source());
    };
    return { offer, abandon };
  }

  report(problem?: Problem, source?: HTMLElement, text = ""): void {
    this.message.replaceChildren(...(problem ? [...marked(text, problem), problem.message] : []));
    this.#blamed?.setAttribute("aria-invalid", "false");
    this.#blamed = problem && source;
    this.#blamed?.setAttribute("aria-invalid", "true");
  }
}

/** The text around a mistake, with its place marked. */
function marked(text: string, { position }: Problem): HTMLElement[] {
  if (position === null || !text) return [];
  const characters = [...text];
  const part = (from: number, to: number) => characters.slice(Math.max(0, from), to).join("");
  const mark = element("mark", {}, part(position, position + 1) || " ");
  return [element("code", {}, part(position - 18, position), mark, part(position + 1, position + 14))];
}
