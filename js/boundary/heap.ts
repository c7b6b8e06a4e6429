/** The wasm's memory as an array of numbers. */
export class Heap {
  readonly #memory: WebAssembly.Memory;
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #view = new Float64Array();
  #bytes = new Uint8Array();

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
  }

  /** Never keep this: a view empties when the memory grows. */
  get numbers(): Float64Array {
    if (this.#view.length === 0) this.#view = new Float64Array(this.#memory.buffer);
    return this.#view;
  }

  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.#memory.buffer);
    return this.#bytes;
  }

  text(address: number, length: number): string {
    return this.#decoder.decode(new Uint8Array(this.#memory.buffer, address, length));
  }
}
