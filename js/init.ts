import instantiate from "#library";
import { address, inline } from "#own-wasm";
import { connect } from "./boundary/call.js";

/** A `WebAssembly.Module`, which has no name without the DOM's types. */
type CompiledWasm = { readonly [Symbol.toStringTag]?: "WebAssembly.Module" };

/** The address of this entry's wasm, a response that holds it, its bytes, or it compiled. */
export type WasmSource = string | URL | Response | ArrayBuffer | ArrayBufferView | CompiledWasm;

let started: Promise<void> | undefined;

/**
 * Loads the library. Await it before any other call. Calling it again does nothing, unless it failed.
 *
 * @param source Where the wasm is, if you host it yourself. It is found without this in Node, in a
 * bundler and in a browser.
 */
export function init(source?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  started ??= start(source).catch((cause: unknown) => {
    started = undefined;
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`leadshot could not load its wasm: ${reason}`, { cause });
  });
  return started;
}

async function start(source?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  const module = await (source == null ? compileOwn() : compile(await source));
  if (!isOfThisBuild(module)) {
    throw new Error(
      "it is from another release than this script. Serve the two together, and reload the page",
    );
  }
  connect(await instantiate({ module_or_path: module }));
}

function isOfThisBuild(module: WebAssembly.Module): boolean {
  const [stamp] = WebAssembly.Module.customSections(module, "leadshot");
  return new TextDecoder().decode(stamp) === BUILD_STAMP;
}

async function compileOwn(): Promise<WebAssembly.Module> {
  try {
    const module = await compile(address());
    // No cache can have filled this address with another build's file.
    return isOfThisBuild(module) ? module : await compile(new URL(`?v=${BUILD_STAMP}`, address()));
  } catch (failure) {
    // Some bundlers leave the file behind, but all follow an import. It is a third larger, so it is the
    // second choice.
    const { default: base64 } = await inline().catch(() => Promise.reject(failure));
    return compile(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
  }
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (typeof source === "string" || source instanceof URL) {
    return compile((await readFile(String(source))) ?? (await fetch(source)));
  }
  // An edge runtime's module comes from another realm, where `instanceof` fails.
  if (Reflect.get(source, Symbol.toStringTag) === "WebAssembly.Module") return source;
  if (!("arrayBuffer" in source)) return WebAssembly.compile(source as BufferSource);
  const response = source as Response;
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}`);
  // Streaming is quicker, but refuses any other MIME type.
  const isTyped = response.headers.get("content-type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** Reads a path or a `file:` address under Node, whose `fetch` takes neither. */
async function readFile(address: string): Promise<Uint8Array | undefined> {
  if (!globalThis.process?.versions?.node || /^(https?|data|blob):/.test(address)) return undefined;
  // Not a literal, so that a bundler for browsers does not look for it.
  const name = ["node:fs", "promises"].join("/");
  const files: typeof import("node:fs/promises") = await import(
    /* webpackIgnore: true */ /* @vite-ignore */ name
  );
  return files.readFile(address.startsWith("file:") ? new URL(address) : address);
}
