// What the wasm calls to look at its caller's values. src/web/library/host.rs is the other half.
//
// Values stay in JavaScript, in numbered slots, and only numbers cross. A method returns a value's kind
// and leaves the rest in three registers in the wasm's memory. No method throws, because an exception would
// skip Rust's destructors: what the caller's code throws is kept, and thrown again once the wasm returns.

import { LeadshotError } from "../error.js";
import { ENTRY, HANDLE, type Owner } from "./handle.js";
import type { Heap } from "./heap.js";

enum Kind {
  Threw,
  Missing,
  Null,
  Boolean,
  Number,
  Text,
  List,
  Object,
  Function,
  BigInt,
  Symbol,
}

/** How a question was answered. */
enum Reply {
  Threw,
  No,
  Yes,
  /** A list of keys that has yet to be learnt, or an instance from another entry. */
  Unknown,
}

/** How deep callbacks may call back into the library. The wasm's stack holds far more. */
const MAX_DEPTH = 32;

type Fields = Record<string | number, unknown>;

/** The state of one call into the wasm. */
class Frame {
  /** The first slot of this call. It holds the latest result of a callback. */
  base = 0;
  /** Boxed, because `undefined` can be thrown. */
  thrown: { value: unknown } | undefined;
  refusal: [message: string, field: string, position: number | undefined] | undefined;

  constructor(readonly depth: number) {}
}

export class Host {
  readonly #heap: Heap;
  readonly #registers: number;
  readonly #slots: unknown[] = [];
  #used = 0;
  #frame = new Frame(0);
  /** Rust's constant strings, and lists of them, by address. */
  readonly #names = new Map<number, string>();
  readonly #lists = new Map<number, { count: number; whole: number; known: string[] }>();

  constructor(heap: Heap, registers: number) {
    this.#heap = heap;
    this.#registers = registers >>> 3;
  }

  /** Calls an export on `input`. Returns the address of its answer, or throws its error. */
  run(entry: (kind: number) => number, input: unknown): number {
    const outer = this.#frame;
    if (outer.depth === MAX_DEPTH) {
      throw new LeadshotError(`callbacks call back into leadshot more than ${MAX_DEPTH} levels deep`);
    }
    const frame = new Frame(outer.depth + 1);
    frame.base = this.#used;
    this.#frame = frame;
    this.#slots[this.#used++] = undefined;
    try {
      const address = entry(this.#describe(input, this.#used++));
      if (frame.thrown) throw frame.thrown.value;
      if (frame.refusal) throw new LeadshotError(...frame.refusal);
      return address;
    } finally {
      while (this.#used > frame.base) this.#slots[--this.#used] = undefined;
      this.#frame = outer;
    }
  }

  #write(first: number, second = 0, third = 0): void {
    const numbers = this.#heap.numbers;
    numbers[this.#registers] = first;
    numbers[this.#registers + 1] = second;
    numbers[this.#registers + 2] = third;
  }

  #describe(value: unknown, slot: number): Kind {
    this.#slots[slot] = value;
    if (typeof value === "number") {
      this.#write(value);
      return Kind.Number;
    }
    if (value === undefined) return Kind.Missing;
    if (value === null) return Kind.Null;
    if (typeof value === "object") {
      const list = isList(value);
      this.#write(slot, list ? Number(value.length) : 0);
      return list ? Kind.List : Kind.Object;
    }
    if (typeof value === "string") {
      this.#write(slot, value.length);
      return Kind.Text;
    }
    if (typeof value === "boolean") {
      this.#write(Number(value));
      return Kind.Boolean;
    }
    if (typeof value === "function") return Kind.Function;
    return typeof value === "bigint" ? Kind.BigInt : Kind.Symbol;
  }

  #fields(slot: number): Fields {
    return this.#slots[slot] as Fields;
  }

  #keep(thrown: unknown): 0 {
    this.#frame.thrown ??= { value: thrown };
    return 0;
  }

  #name(address: number, length: number): string {
    let name = this.#names.get(address);
    if (name?.length !== length) {
      name = intern(this.#heap.text(address, length));
      this.#names.set(address, name);
    }
    return name;
  }

  text(slot: number): string {
    const text = this.#slots[slot];
    return typeof text === "string" ? text : "";
  }

  entry(slot: number, key: string | number): Kind {
    try {
      return this.#describe(this.#fields(slot)[key], this.#used++);
    } catch (thrown) {
      return this.#keep(thrown);
    }
  }

  field(slot: number, address: number, length: number): Kind {
    return this.entry(slot, this.#name(address, length));
  }

  is(slot: number, address: number, length: number): boolean {
    return this.#slots[slot] === this.#name(address, length);
  }

  keys(slot: number): Kind {
    try {
      return this.#describe(Object.keys(this.#fields(slot)), this.#used++);
    } catch (thrown) {
      return this.#keep(thrown);
    }
  }

  /** Rust's list is the `count` keys at `own`, in the record whose keys are at `whole`. */
  learnList(own: number, count: number, whole: number, names: string): void {
    this.#lists.set(own, { count, whole, known: names.split(" ").filter(Boolean).map(intern) });
  }

  /** With a yes, it writes a filter of the fields that may be there. */
  hasOnly(slot: number, own: number, count: number, whole: number): Reply {
    const list = this.#lists.get(own);
    if (list?.count !== count || list.whole !== whole) return Reply.Unknown;
    const { known } = list;
    try {
      const fields = this.#fields(slot);
      let present = 0;
      let seen = 0;
      for (const key in fields) {
        if (!known.includes(key)) return Reply.No;
        present |= bitOf(key);
        seen++;
      }
      // A class's getters and hidden properties are fields too, though no loop lists them.
      const isPlain =
        Object.getPrototypeOf(fields) === Object.prototype &&
        Object.getOwnPropertyNames(fields).length === seen;
      this.#write((isPlain && seen > 0 ? present : -1) >>> 0);
      return Reply.Yes;
    } catch (thrown) {
      return this.#keep(thrown);
    }
  }

  /** Writes the coordinates of a well-formed vector, and returns how many it has. */
  vector(slot: number): Reply.Threw | Reply.No | 2 | 3 {
    try {
      const value = this.#fields(slot);
      const list = isList(value);
      const x = list ? value[0] : value.x;
      const y = list ? value[1] : value.y;
      const z = list ? value[2] : value.z;
      if (typeof x !== "number" || typeof y !== "number") return Reply.No;
      if (typeof z !== "number" && z != null) return Reply.No;
      this.#write(x, y, z ?? 0);
      return z == null ? 2 : 3;
    } catch (thrown) {
      return this.#keep(thrown);
    }
  }

  /** Copies an array to `address`, if it holds `count` numbers and nothing else. */
  numbers(slot: number, address: number, count: number): Reply {
    try {
      const list = this.#slots[slot] as ArrayLike<unknown>;
      const start = address >>> 3;
      if (ArrayBuffer.isView(list) && typeof list[0] === "number" && list.length === count) {
        this.#heap.numbers.set(list as ArrayLike<number>, start);
        return Reply.Yes;
      }
      for (let index = 0; index < count; index++) {
        const item = list[index];
        if (typeof item !== "number") return Reply.No;
        this.#heap.numbers[start + index] = item;
      }
      return Reply.Yes;
    } catch (thrown) {
      return this.#keep(thrown);
    }
  }

  /** Writes the id of an instance of one of the library's classes. */
  instance(slot: number): Reply {
    try {
      const handle = (this.#slots[slot] as Partial<Owner>)[HANDLE];
      if (typeof handle?.id !== "number") return Reply.No;
      if (handle.entry !== ENTRY) return Reply.Unknown;
      this.#write(handle.id);
      return Reply.Yes;
    } catch (thrown) {
      return this.#keep(thrown);
    }
  }

  /** An object's method, bound to it, if it has one of that name. */
  method(slot: number, key: string): ((time: number) => unknown) | undefined {
    try {
      const owner = this.#fields(slot);
      const method = owner[key];
      if (typeof method === "function") return (time) => Reflect.apply(method, owner, [time]);
    } catch (thrown) {
      this.#keep(thrown);
    }
    return undefined;
  }

  invoke(callback: (time: number) => unknown, time: number): Kind {
    try {
      return this.#describe(callback(time), this.#frame.base);
    } catch (thrown) {
      return this.#keep(thrown);
    }
  }

  refuse(message: string, field: string, position: number): void {
    this.#frame.refusal = [message, field, position < 0 ? undefined : position];
  }
}

/** As `Key::bit` in src/wire/data/keys.rs. */
function bitOf(name: string): number {
  return 1 << ((name.charCodeAt(0) + 7 * name.length) % 32);
}

function isList(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** The engine's own copy of a property name, which it compares by address. */
function intern(name: string): string {
  return Object.keys({ [name]: 0 })[0] ?? name;
}
