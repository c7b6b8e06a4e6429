// Where a build of the embed gets its parts.

import type { exportFigure } from "./export/formats";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Source {
  /** The wasm of every scene. */
  wasm(): Promise<Bytes>;
  /** That of one scene, if the host has it. */
  sceneWasm(scene: string): Promise<Bytes | undefined>;
  /** The code that makes files. */
  exporter(): Promise<typeof exportFigure>;
  /** The classic script's text, for a page that needs no other file. */
  script(): Promise<string>;
}

let source: Source | undefined;

export function setSource(given: Source): void {
  source = given;
}

export function getSource(): Source {
  if (!source || !globalThis.WebAssembly) throw new Error("it needs a browser with WebAssembly turned on.");
  return source;
}

/** Read as bytes, so that its MIME type does not matter. Anything but wasm, such as an error page, is nothing. */
export async function fetchWasm(address: URL): Promise<Bytes | undefined> {
  if (address.protocol === "file:") return undefined;
  try {
    const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
    return String.fromCharCode(...bytes.subarray(0, 4)) === "\0asm" ? bytes : undefined;
  } catch {
    return undefined;
  }
}
