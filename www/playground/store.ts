// Browser storage that cannot fail: what it refuses is held in memory, and tried again.

/** A write that storage has not taken yet. */
interface Pending {
  /** Undefined is a removal. */
  text: string | undefined;
  /** What storage had under the key. Anything else there is a later write by another tab. */
  over: string | undefined;
  /** A key that must be stored first. */
  after: string;
}

/** The number is the version of the site's keys and records. Each state carries its own too. */
export const PREFIX = "leadshot.2.";

const UNSTORED = "unstored";

export class Store {
  readonly #open: () => Storage;
  readonly #prefix: string;
  readonly #spare: Store | undefined;
  readonly #pending: Map<string, Pending>;

  /**
   * Where storage is forbidden, even naming it throws, and so `open` is a function. What it refuses is noted in `spare`,
   * so as to outlast a reload.
   */
  constructor(open: () => Storage, prefix: string, spare?: Store) {
    [this.#open, this.#prefix, this.#spare] = [open, prefix, spare];
    const noted = spare?.read<Record<string, Pending>>(UNSTORED) ?? {};
    this.#pending = new Map(Object.entries(noted).filter(([, pending]) => pending));
  }

  text(key: string): string | undefined {
    const pending = this.#pending.get(key);
    return pending ? pending.text : this.#stored(key);
  }

  /** The JSON under `key`, or nothing if it is missing or damaged. */
  read<Value>(key: string): Value | undefined {
    try {
      return JSON.parse(this.text(key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Undefined removes the key. Storage keeps the old value for as long as it refuses the key `after`. */
  write(key: string, value: unknown, after = ""): void {
    const { over } = this.#pending.get(key) ?? { over: this.#stored(key) };
    this.#pending.set(key, { text: JSON.stringify(value), over, after });
    this.#flush(key);
    this.#note();
  }

  /** Tries again what was refused. What another tab has since written over is given up, after a call of `rescue`. */
  retry(rescue = (_key: string) => {}): void {
    if (this.#pending.size === 0) return;
    for (const [key, { text, over }] of this.#pending) {
      if (this.#stored(key) === over) this.#flush(key);
      else {
        // A duplicate of this tab may have stored the very same.
        if (this.#stored(key) !== text) rescue(key);
        this.#pending.delete(key);
      }
    }
    this.#note();
  }

  /** The keys whose values would be lost with the page. */
  unstored(): string[] {
    return [...this.#pending].flatMap(([key, { text }]) => (text ? [key] : []));
  }

  /** The rest of each key that begins with `start`. */
  keys(start: string): string[] {
    const keys = new Set(this.#pending.keys());
    try {
      for (const key of Object.keys(this.#open())) {
        if (key.startsWith(this.#prefix)) keys.add(key.slice(this.#prefix.length));
      }
    } catch {
      // Those in memory are all that there are.
    }
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  #note(): void {
    this.#spare?.write(UNSTORED, this.#pending.size > 0 ? Object.fromEntries(this.#pending) : undefined);
  }

  #stored(key: string): string | undefined {
    try {
      return this.#open().getItem(this.#prefix + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  #flush(key: string): void {
    const { text, over, after } = this.#pending.get(key) as Pending;
    if (this.#pending.has(after) || this.#stored(key) !== over) return;
    try {
      if (text) this.#open().setItem(this.#prefix + key, text);
      else this.#open().removeItem(this.#prefix + key);
      this.#pending.delete(key);
    } catch {
      // It stays pending.
    }
  }
}

/** Has the browser ask before the page closes, if `wouldLoseWork` says so then. */
export function guardClosing(wouldLoseWork: () => boolean): void {
  addEventListener("beforeunload", (event) => {
    if (!wouldLoseWork()) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
}
