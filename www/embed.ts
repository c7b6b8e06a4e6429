// The classic script. It defines <leadshot-figure>, and finds its wasm beside itself.

import { decodeBase64 } from "./figure/base64";
import { defineFigure } from "./figure/element";
import { fetchWasm } from "./figure/source";

/** The build wraps this script in a function of this name, so that it can hand out its own text. */
declare const leadshotEmbed: () => void;

declare global {
  /** The wasm in base64, which `leadshot-embed.wasm.js` and exported pages set. */
  var leadshotWasm: string | undefined;
}

/** A script loads where a fetch may not: from an origin without CORS, from a file, or with no `connect-src`. */
function loadScript(address: URL, nonce: string | undefined): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: address.href, nonce: nonce ?? "" });
    script.addEventListener("load", resolve);
    script.addEventListener("error", reject);
    document.head.append(script);
  });
}

if (globalThis.document) {
  const own = document.currentScript;
  const base = own instanceof HTMLScriptElement && own.src ? own.src : document.baseURI;
  defineFigure({
    script: async () => `(${leadshotEmbed})()`,
    async sceneWasm(scene) {
      if (globalThis.leadshotWasm || own?.dataset.scenes === "all") return undefined;
      return fetchWasm(new URL(`leadshot-embed-${scene}.wasm`, base));
    },
    async wasm() {
      if (globalThis.leadshotWasm) return decodeBase64(globalThis.leadshotWasm);
      const address = new URL("leadshot-embed.wasm", base);
      const fetched = await fetchWasm(address);
      if (fetched) return fetched;
      await loadScript(new URL(`${address}.js`), own?.nonce).catch(() => {});
      if (globalThis.leadshotWasm) return decodeBase64(globalThis.leadshotWasm);
      throw new Error(
        `${address} did not load. Put leadshot-embed.wasm beside leadshot-embed.js, and on another origin allow CORS or add leadshot-embed.wasm.js too.`,
      );
    },
  });
}
