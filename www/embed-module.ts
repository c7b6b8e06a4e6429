// `import "leadshot/embed"`, for bundlers. Where there is no DOM it does nothing.

import { defineFigure } from "./figure/element";
import { decodeBase64, fetchWasm } from "./figure/engine";

export type { ChangeDetail, ExportFormat, HitDetail, LeadshotFigure, SceneState } from "./figure/element";

if (globalThis.customElements) {
  // Loaded only for an HTML export, or if the bundler left the wasm behind.
  const inline = () => import("./leadshot-embed-inline.js");
  defineFigure({
    script: async () => (await inline()).script,
    wasm: async () =>
      (await fetchWasm(new URL("./leadshot-embed.wasm", import.meta.url))) ??
      decodeBase64((await inline()).wasm),
  });
}
