// Where a build of the embed gets its parts.

import type { ExportFormat, ExportOptions } from "./events";
import type { Subject } from "./export/subject";
import type { Desk, Workplace } from "./workplace";

export type Bytes = Uint8Array<ArrayBuffer>;

/** The scripts that few readers use: one makes files, and one edits and runs their code. */
export interface Parts {
  export: (format: ExportFormat, options: ExportOptions, subject: Subject) => Promise<Blob>;
  code: (place: Workplace) => Desk;
}

export interface Source {
  /** The address and the nonce of the embed's script. */
  base: string;
  nonce: string;
  /** The wasm of every scene. */
  wasm(): Promise<Bytes>;
  /** A smaller download, if the host has it. */
  smallWasm(name: string): Promise<Bytes | undefined>;
  part<Name extends keyof Parts>(name: Name): Promise<Parts[Name]>;
  /** The text of the classic script and its parts, for a page that needs no other file. */
  script(): Promise<string>;
}

/** A download that went wrong. Its message is for the author, and its advice for a reader. */
export class LoadFailure extends Error {
  constructor(
    message: string,
    readonly advice = "This figure could not be loaded. Check your connection.",
  ) {
    super(message);
  }
}

let source: Source | undefined;

export function setSource(given: Source): void {
  source = given;
}

export function getSource(): Source {
  if (!source || !globalThis.WebAssembly) throw new Error("it needs a browser with WebAssembly turned on.");
  return source;
}

export function isOfThisBuild(wasm: Bytes): boolean {
  return String.fromCharCode(...wasm.subarray(-BUILD_STAMP.length)) === BUILD_STAMP;
}

/** Read as bytes, so that its MIME type does not matter. Anything but wasm, such as an error page, is nothing. */
async function download(address: URL): Promise<Bytes | undefined> {
  const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
  return String.fromCharCode(...bytes.subarray(0, 4)) === "\0asm" ? bytes : undefined;
}

/** An address that no cache can have filled with another build's file. */
export function stamped(address: URL): URL {
  return new URL(`?v=${BUILD_STAMP}`, address);
}

/** `locate` may throw, as it does where a bundler has left no `import.meta.url`. */
export async function fetchWasm(locate: () => URL): Promise<Bytes | undefined> {
  try {
    const address = locate();
    if (address.protocol === "file:") return undefined;
    const bytes = await download(address);
    return !bytes || isOfThisBuild(bytes) ? bytes : await download(stamped(address));
  } catch {
    return undefined;
  }
}
