// The classic script. It defines <leadshot-figure>, and finds its wasm beside itself.

import { loadedPart, ownScript } from "./embed-parts";
import { decodeBase64 } from "./figure/base64";
import { defineFigure } from "./figure/element";
import { blockingDirective, NO_TRUSTED_TYPES, PolicyRefusal, policyMessage } from "./figure/policy";
import { fetchWasm, isOfThisBuild, LoadFailure, type Parts, setSource, stamped } from "./figure/source";

declare global {
  /** The wasm in base64, which `leadshot-embed.wasm.js` and exported pages set. */
  var leadshotWasm: string | undefined;
}

/**
 * A script loads where a fetch may not: from an origin without CORS, from a file, or with no `connect-src`.
 * If the page's policy refuses it, this gives the remedy.
 */
async function loadScript(address: URL, nonce = ""): Promise<string | undefined> {
  const script = Object.assign(document.createElement("script"), { nonce });
  try {
    script.src = address.href;
  } catch {
    return NO_TRUSTED_TYPES;
  }
  const load = () =>
    new Promise<boolean>((resolve) => {
      script.addEventListener("load", () => resolve(true));
      script.addEventListener("error", () => resolve(false));
      document.head.append(script);
    });
  const directive = await blockingDirective(document, address.href, load);
  return directive && `add ${address} to ${directive}`;
}

const given = () => (globalThis.leadshotWasm ? decodeBase64(globalThis.leadshotWasm) : undefined);

if (globalThis.document) {
  const own = document.currentScript;
  const base = own instanceof HTMLScriptElement && own.src ? own.src : document.baseURI;
  const loadPart = async <Name extends keyof Parts>(name: Name) => {
    const address = new URL(`leadshot-embed-${name}.js`, base);
    // The second address gets past a cache that holds another build's part.
    for (const source of [address, stamped(address)]) {
      const remedy = loadedPart(name) ? undefined : await loadScript(source, own?.nonce);
      if (remedy) throw new PolicyRefusal(policyMessage(`leadshot-embed-${name}.js load`, remedy));
    }
    return (
      loadedPart(name) ??
      Promise.reject(
        new Error(`${address} did not load. Put it beside leadshot-embed.js, from the same release.`),
      )
    );
  };
  setSource({
    base,
    nonce: own?.nonce ?? "",
    part: async (name) => (await loadPart(name)).value,
    async script() {
      const parts = await Promise.all([loadPart("export"), loadPart("code")]);
      return parts.map((part) => part.script).join("") + ownScript();
    },
    async smallWasm(name) {
      if (globalThis.leadshotWasm || own?.dataset.scenes === "all") return undefined;
      return fetchWasm(() => new URL(`leadshot-embed-${name}.wasm`, base));
    },
    async wasm() {
      const address = new URL("leadshot-embed.wasm", base);
      const fromScript = async (script: URL) => {
        await loadScript(script, own?.nonce);
        return given();
      };
      const copy = new URL(`${address}.js`);
      let wasm = given() ?? (await fetchWasm(() => address)) ?? (await fromScript(copy));
      if (globalThis.leadshotWasm && wasm && !isOfThisBuild(wasm)) wasm = await fromScript(stamped(copy));
      if (!wasm) {
        throw new LoadFailure(
          `${address} did not load. Put leadshot-embed.wasm beside leadshot-embed.js, and on another origin allow CORS or add leadshot-embed.wasm.js too.`,
        );
      }
      // Then this script is the stale one. Its copy in the cache is replaced, so that a reload helps.
      if (!isOfThisBuild(wasm)) fetch(base, { cache: "reload", mode: "no-cors" }).catch(() => {});
      return wasm;
    },
  });
  defineFigure();
}
