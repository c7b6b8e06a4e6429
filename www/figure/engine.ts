// Loads the wasm once for every figure on the page.

import instantiate from "#engine";

/** Where this build of the embed gets its parts. */
export interface Source {
  wasm(): Promise<Uint8Array<ArrayBuffer>>;
  /** The classic script's text, for a page that needs no other file. */
  script(): Promise<string>;
}

let source: Source | undefined;
let loading: Promise<{ wasm: Uint8Array; source: Source }> | undefined;

export function setSource(given: Source): void {
  source = given;
}

/** Read as bytes, so that its MIME type does not matter. Anything but wasm, such as an error page, is nothing. */
export async function fetchWasm(address: URL): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (address.protocol === "file:") return undefined;
  try {
    const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
    return String.fromCharCode(...bytes.subarray(0, 4)) === "\0asm" ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export function encodeBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

async function start(): Promise<{ wasm: Uint8Array; source: Source }> {
  if (!source || !globalThis.WebAssembly) throw new Error("it needs a browser with WebAssembly turned on.");
  const wasm = await source.wasm();
  await instantiate({ module_or_path: wasm }).catch((error: unknown) => {
    const blocked = /security policy|csp|unsafe-eval/i.test(String(error));
    throw new Error(
      blocked
        ? "add 'wasm-unsafe-eval' to script-src in this page's Content-Security-Policy."
        : `use a whole leadshot-embed.wasm from the same release as the script. (${error})`,
    );
  });
  return { wasm, source };
}

export function loadEngine(): Promise<{ wasm: Uint8Array; source: Source }> {
  loading ??= start();
  return loading;
}
