// Makes a figure do as its attributes say, which includes starting it.

import type { Engine } from "#engine";
import { type Attributes, Changes, isOff } from "./attributes";
import { WHOLE } from "./catalogue";
import type { Frame } from "./frame";
import type { ModuleChoice } from "./module-choice";
import { type Opening, openScene, readOpening } from "./opening";
import { checkShown, jsonObject, type Options, readOptions } from "./options";
import { needsWhole } from "./reports";
import { LoadFailure } from "./source";

/** Attributes that say which scene to open. A change to one opens it afresh. */
export const OPENING = ["scene", "preset", "state"];

export class AttributeFollower {
  readonly #host: Element;
  readonly #frame: Frame;
  readonly #modules: ModuleChoice;
  /** The attributes that could not be followed. They are tried again at the next change. */
  readonly #pending = new Set<string>();
  /** The parameters that `setParams` has set since the `params` attribute last did. */
  readonly scripted = new Set<string>();
  /** The latest changes of attribute. */
  changes = new Changes();

  constructor(host: Element, frame: Frame, modules: ModuleChoice) {
    this.#host = host;
    this.#frame = frame;
    this.#modules = modules;
  }

  noteChange(name: string): void {
    if (this.changes.attributes) this.changes = new Changes();
    this.changes.names.add(name);
  }

  /** Gives the engine that then runs. A failure is shown and sent as an event, and is thrown only if none does. */
  async follow(changes: Changes): Promise<Engine> {
    const [frame, modules] = [this.#frame, this.#modules];
    const [running, attributes] = [frame.player.engine, changes.close(this.#host)];
    if (running && changes.names.size === 0) return running;
    let fresh: Engine | undefined;
    try {
      for (const name of changes.names) this.#pending.add(name);
      changes.names.clear();
      const reopen = !running || OPENING.some((name) => this.#pending.has(name));
      const opening = reopen ? await readOpening(attributes) : undefined;
      let engine = running && opening ? await modules.holding(opening.download, running) : running;
      if (!engine) {
        await modules.choose(opening?.download ?? WHOLE);
        if (!this.#host.isConnected) throw new Error("it is not in a document.");
        engine = fresh = modules.newEngine();
        this.#pending.add("autoplay");
      }
      const asksForParts = opening || this.#pending.has("controls") || this.#pending.has("plots");
      let options: Options;
      try {
        options = this.#apply(engine, attributes, opening);
      } catch (thrown) {
        if (!needsWhole(thrown)) throw thrown;
        if (running) engine = await modules.holding(WHOLE, engine);
        else {
          await modules.choose(WHOLE);
          fresh?.free();
          engine = fresh = modules.newEngine();
        }
        options = this.#apply(engine, attributes, opening);
      }
      frame.notice.show();
      if (fresh) frame.start(fresh);
      if (asksForParts) checkShown(engine, options);
      return engine;
    } catch (thrown) {
      const [error, engine] = [frame.report(thrown), frame.player.engine];
      // So that a download is tried again.
      for (const name of thrown instanceof LoadFailure ? this.#pending : []) this.changes.names.add(name);
      frame.showFailure(thrown, error.message);
      if (engine) return engine;
      fresh?.free();
      throw error;
    }
  }

  #apply(engine: Engine, attributes: Attributes, opening: Opening | undefined): Options {
    const { player } = this.#frame;
    const options = readOptions(attributes);
    if (opening) openScene(opening, engine, player);
    if (opening || this.#pending.has("params")) {
      const values = jsonObject("params", attributes.getAttribute("params") || "{}");
      const params = JSON.stringify(values);
      if (opening) {
        player.replace(() => {});
        engine.makeHome(params);
      } else {
        // The engine takes only the values that differ from the attribute's last.
        engine.setAuthors(params);
        const overruled = Object.entries(values).filter(([name]) => this.scripted.delete(name));
        engine.set(JSON.stringify(Object.fromEntries(overruled)));
      }
    }
    if (this.#pending.has("autoplay"))
      engine.setPlaying(
        !isOff(attributes, "autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches,
      );
    this.#pending.clear();
    engine.checkNames(options.controls?.join(" ") ?? "");
    player.setOptions(engine, options);
    return options;
  }
}
