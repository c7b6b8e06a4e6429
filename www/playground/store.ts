// Browser storage that cannot fail: what it refuses is held in memory, for as long as the page lives.

export class Store {
  readonly #open: () => Storage;
  readonly #prefix: string;
  /** What storage has refused. Null is a removal. */
  readonly #held = new Map<string, string | null>();

  /** Where storage is forbidden, even naming it throws, and so `open` is a function. */
  constructor(open: () => Storage, prefix: string) {
    this.#open = open;
    this.#prefix = prefix;
  }

  text(key: string): string | undefined {
    if (this.#held.has(key)) return this.#held.get(key) ?? undefined;
    try {
      return this.#open().getItem(this.#prefix + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** The JSON under `key`, or nothing if it is missing or damaged. */
  read<Value>(key: string): Value | undefined {
    try {
      return JSON.parse(this.text(key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Returns whether it will outlast the page. Undefined removes the key. */
  write(key: string, value: unknown): boolean {
    this.#held.set(key, value === undefined ? null : JSON.stringify(value));
    const stored = this.#flush(key);
    // A removal may make room for what was refused before.
    if (value === undefined) for (const refused of this.#held.keys()) this.#flush(refused);
    return stored;
  }

  /** The rest of each key that begins with `start`. */
  keys(start: string): string[] {
    const keys = new Set(this.#held.keys());
    try {
      for (const key of Object.keys(this.#open())) {
        if (key.startsWith(this.#prefix)) keys.add(key.slice(this.#prefix.length));
      }
    } catch {
      // Those in memory are all that there are.
    }
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  #flush(key: string): boolean {
    const text = this.#held.get(key);
    try {
      if (text) this.#open().setItem(this.#prefix + key, text);
      else this.#open().removeItem(this.#prefix + key);
      return this.#held.delete(key);
    } catch {
      return false;
    }
  }
}
