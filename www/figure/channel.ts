// Carries a scene's messages to figures in other tabs. It is open only while the scene has any to carry.

import type { Engine } from "#engine";
import type { Driver } from "./driver";

export class Channel {
  readonly #name = Math.random().toString(36).slice(2);
  readonly #driver: Driver;
  readonly #close = () => {
    this.#post({ say: "bye" });
    this.#channel?.close();
    this.#channel = undefined;
    removeEventListener("pagehide", this.#close);
  };
  #channel: BroadcastChannel | undefined;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  flush(engine: Engine | undefined): void {
    const outbox = engine?.outbox();
    if (outbox === undefined) {
      if (this.#channel) this.#close();
      return;
    }
    this.#channel ??= this.#open();
    for (const message of JSON.parse(outbox)) this.#post(message);
  }

  #open(): BroadcastChannel {
    const channel = new BroadcastChannel("leadshot-lockstep-2");
    channel.addEventListener("message", ({ data }) => {
      if (typeof data?.from !== "string" || typeof data.text !== "string") return;
      this.#driver.run((engine) => engine.receive(this.#name, data.from, data.text));
    });
    addEventListener("pagehide", this.#close);
    return channel;
  }

  #post(message: unknown): void {
    this.#channel?.postMessage({ from: this.#name, text: JSON.stringify(message) });
  }
}
