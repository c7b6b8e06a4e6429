// The life of a Rust value that a class's instance owns.

import { exports } from "./call.js";
import { ENTRY, HANDLE, type Owner } from "./handle.js";

type Handle = Owner[typeof HANDLE];

const forgotten = new FinalizationRegistry<Handle>(releaseHandle);

function releaseHandle(handle: Handle): void {
  exports().release(handle.id);
  handle.id = 0;
}

/** Ties the value `id` to `owner`. If the owner is collected without being freed, the value goes too. */
export function own(owner: object, id: number): void {
  const handle = { id, entry: ENTRY };
  Object.defineProperty(owner, HANDLE, { value: handle, configurable: true });
  forgotten.register(owner, handle);
}

export function release(owner: object): void {
  releaseHandle((owner as Owner)[HANDLE]);
}
