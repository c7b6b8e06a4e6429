/**
 * Where an instance of a class keeps its handle. It is a symbol and not a private field, so that the instance
 * still works inside a proxy, as Vue and MobX wrap it. Every entry shares it, to know another's instances.
 */
export const HANDLE = Symbol.for("leadshot.handle");

/** Stands for this entry, whose wasm alone holds its instances' values. */
export const ENTRY = Symbol("leadshot");

export interface Owner {
  /** The id is that of its Rust value, and 0 once freed. */
  readonly [HANDLE]: { id: number; readonly entry: symbol };
}
