// Calls and changes of attribute take effect one at a time, in the order that they were made.

import type { Engine } from "#engine";
import { WHOLE } from "./catalogue";
import type { AttributeFollower } from "./follower";
import type { Frame } from "./frame";
import type { ModuleChoice } from "./module-choice";
import { needsWhole } from "./reports";

type Action<Result> = (engine: Engine) => Result | Promise<Result>;

export class CallQueue {
  readonly #host: Element;
  readonly #frame: Frame;
  readonly #modules: ModuleChoice;
  readonly #follower: AttributeFollower;
  #last: Promise<unknown> = Promise.resolve();
  /** Whether the figure has been asked to start. Until then, changes of attribute only gather. */
  #isWanted = false;

  constructor(host: Element, frame: Frame, modules: ModuleChoice, follower: AttributeFollower) {
    this.#host = host;
    this.#frame = frame;
    this.#modules = modules;
    this.#follower = follower;
  }

  /** Starts the figure if need be, follows its attributes, and then runs `action`. */
  enqueue<Result>(action: Action<Result>): Promise<Result> {
    this.#isWanted = true;
    const { changes } = this.#follower;
    const result = this.#last.then(async () => {
      const engine = await this.#follower.follow(changes);
      try {
        return await (async () => action(engine))().catch(async (thrown) => {
          if (!needsWhole(thrown)) throw thrown;
          return action(await this.#modules.holding(WHOLE, engine));
        });
      } catch (thrown) {
        throw this.#frame.report(thrown);
      } finally {
        this.#frame.player.run(() => {});
      }
    });
    this.#last = result.catch(() => {});
    return result;
  }

  /** The same, but attributes that change from now on take effect after `action`. */
  run<Result>(action: Action<Result>): Promise<Result> {
    this.#follower.changes.close(this.#host);
    return this.enqueue(action);
  }

  /** Runs an edit and draws it. Unless it `replaces` the scene, what is half typed in other fields stays. */
  change(action: Action<void>, replaces = true): Promise<void> {
    const { notice, player } = this.#frame;
    return this.run(async (engine) => {
      await action(engine);
      notice.show();
      if (replaces) player.replace(() => {});
      player.draw();
    });
  }

  /** Starts the figure, or brings it up to date. What goes wrong is shown in it and sent as an event. */
  update(): void {
    this.enqueue(() => {}).catch(() => {});
  }

  attributeChanged(name: string): void {
    this.#follower.noteChange(name);
    if (this.#isWanted) this.update();
  }

  /** It waits its turn, since moving an element disconnects it for a moment, and should lose nothing. */
  stopIfRemoved(): void {
    this.#last = this.#last.then(() => {
      if (this.#host.isConnected) return;
      this.#isWanted = false;
      this.#frame.stop();
    });
  }
}
