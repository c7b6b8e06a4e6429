// `import "leadshot/embed"`, for bundlers. Where there is no DOM it does nothing.

import { decodeBase64 } from "./figure/base64";
import { defineFigure } from "./figure/element";
import { fetchWasm, LoadFailure, type Parts, setSource } from "./figure/source";

export type {
  AimValues,
  ChangeDetail,
  CollideValues,
  ExportFormat,
  FigureResult,
  HitDetail,
  LeadshotFigure,
  MissileValues,
  PilotsValues,
  SceneState,
} from "./figure/element";

if (globalThis.customElements) {
  // Loaded only for an HTML export, or if the bundler left the wasm behind.
  const inline = () =>
    import("./leadshot-embed-inline.js").catch((error: unknown) => {
      throw new LoadFailure(`Neither the wasm nor its copy in a script loaded. (${error})`);
    });
  // Bundlers copy a file only if its address is spelt out.
  const downloads: Record<string, () => URL> = {
    aim: () => new URL("./leadshot-embed-aim.wasm", import.meta.url),
    weapons: () => new URL("./leadshot-embed-weapons.wasm", import.meta.url),
    cover: () => new URL("./leadshot-embed-cover.wasm", import.meta.url),
    missile: () => new URL("./leadshot-embed-missile.wasm", import.meta.url),
    collide: () => new URL("./leadshot-embed-collide.wasm", import.meta.url),
    pilots: () => new URL("./leadshot-embed-pilots.wasm", import.meta.url),
    crowd: () => new URL("./leadshot-embed-crowd.wasm", import.meta.url),
    space: () => new URL("./leadshot-embed-space.wasm", import.meta.url),
  };
  const parts: { [Name in keyof Parts]: () => Promise<Parts[Name]> } = {
    export: async () => (await import("./leadshot-embed-export-module.js")).exportFigure,
    code: async () => (await import("./leadshot-embed-code-module.js")).createDesk,
  };
  setSource({
    base: document.baseURI,
    nonce: document.querySelector<HTMLElement>("script[nonce]")?.nonce ?? "",
    part: (name) => parts[name](),
    smallWasm: async (name) => downloads[name] && fetchWasm(downloads[name]),
    script: async () => (await inline()).script,
    wasm: async () =>
      (await fetchWasm(() => new URL("./leadshot-embed.wasm", import.meta.url))) ??
      decodeBase64((await inline()).wasm),
  });
  defineFigure();
}
