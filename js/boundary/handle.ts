/**
 * Where an instance of a class keeps the id of its Rust value. It is a symbol and not a private field, so
 * that the instance still works inside a proxy, as Vue and MobX wrap it.
 */
export const HANDLE = Symbol("leadshot");

export interface Owner {
  /** The id is 0 once freed. */
  readonly [HANDLE]: { id: number };
}
