// The classic script. It defines <leadshot-figure>, and finds its wasm beside itself.

import { decodeBase64 } from "./figure/base64";
import { defineFigure } from "./figure/element";
import { loadWhole } from "./figure/engine";
import { fetchWasm, isOfThisBuild, LoadFailure, type Parts, setSource, stamped } from "./figure/source";

/** The build wraps this script in a function of this name, so that it can hand out its own text. */
declare const leadshotEmbed: () => void;

declare global {
  /** The wasm in base64, which `leadshot-embed.wasm.js` and exported pages set. */
  var leadshotWasm: string | undefined;
  /** Each part's script adds to it, under its name and the stamp of its build. */
  var leadshotParts: Record<string, unknown> | undefined;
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

/** The whole wasm carries a copy of each part's script, for a host that has no other file. */
async function runCarriedScript(name: string, nonce = ""): Promise<void> {
  const [section] = WebAssembly.Module.customSections(
    await WebAssembly.compile((await loadWhole()).wasm),
    name,
  );
  const textContent = new TextDecoder().decode(section);
  document.head.append(Object.assign(document.createElement("script"), { nonce, textContent }));
}

const given = () => (globalThis.leadshotWasm ? decodeBase64(globalThis.leadshotWasm) : undefined);

if (globalThis.document) {
  const own = document.currentScript;
  const base = own instanceof HTMLScriptElement && own.src ? own.src : document.baseURI;
  setSource({
    script: async () => `(${leadshotEmbed})()`,
    base,
    nonce: own?.nonce ?? "",
    async part<Name extends keyof Parts>(name: Name) {
      const address = new URL(`leadshot-embed-${name}.js`, base);
      const loaded = () => globalThis.leadshotParts?.[name + BUILD_STAMP] as Parts[Name] | undefined;
      if (!loaded() && base !== document.baseURI) await loadScript(address, own?.nonce).catch(() => {});
      if (!loaded()) await runCarriedScript(name, own?.nonce);
      return (
        loaded() ?? Promise.reject(new Error(`${address} did not load. Put it beside leadshot-embed.js.`))
      );
    },
    async sceneWasm(scene) {
      if (globalThis.leadshotWasm || own?.dataset.scenes === "all") return undefined;
      return fetchWasm(() => new URL(`leadshot-embed-${scene}.wasm`, base));
    },
    async wasm() {
      const address = new URL("leadshot-embed.wasm", base);
      const fromScript = async (script: URL) => {
        await loadScript(script, own?.nonce).catch(() => {});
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
