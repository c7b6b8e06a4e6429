// The one way into the wasm. Every export takes one input, and answers with a run of numbers.

import { connect as connectHost, type InitOutput } from "#library";
import { LeadshotError } from "../error.js";
import type { Vector } from "../vector.js";
import { Heap } from "./heap.js";
import { Host } from "./host.js";

let connection: { exports: InitOutput; heap: Heap; host: Host; inputs: number } | undefined;

export function connect(exports: InitOutput): void {
  const heap = new Heap(exports.memory);
  const host = new Host(heap, exports.registers());
  connectHost(host);
  connection = { exports, heap, host, inputs: exports.inputs() >>> 3 };
}

function connected(): NonNullable<typeof connection> {
  if (!connection) throw new LeadshotError("leadshot is not loaded yet: call `await init()` first");
  return connection;
}

export function exports(): InitOutput {
  return connected().exports;
}

export function heap(): Heap {
  return connected().heap;
}

/** An export's answer, read in the order it was written. It lasts until the next call. */
export class Answer {
  readonly #heap: Heap;
  readonly #numbers: Float64Array;
  #at: number;
  readonly #hasZ: boolean;

  constructor(heap: Heap, at: number) {
    this.#heap = heap;
    this.#numbers = heap.numbers;
    this.#at = at;
    this.#hasZ = this.boolean();
  }

  number(): number {
    return this.#numbers[this.#at++] as number;
  }

  boolean(): boolean {
    return this.number() !== 0;
  }

  vector(): Vector {
    const x = this.number();
    const y = this.number();
    const z = this.number();
    return this.#hasZ ? { x, y, z } : { x, y };
  }

  text(): string {
    return this.#heap.text(this.number(), this.number());
  }

  list<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.number(); left > 0; left--) items.push(read());
    return items;
  }
}

export function call(entry: (kind: number) => number, input: unknown): Answer {
  const { host, heap } = connected();
  const address = host.run(entry, input);
  return new Answer(heap, address >>> 3);
}

/** For an export that takes bare numbers. It gives no answer where it would have to refuse them. */
export function callWithNumbers(entry: () => number, numbers: Float64Array): Answer | undefined {
  const { heap, inputs } = connected();
  heap.numbers.set(numbers, inputs);
  const address = entry();
  return address === 0 ? undefined : new Answer(heap, address >>> 3);
}
