// The classic script: it defines <leadshot-figure>, and finds its wasm beside itself.

import { defineFigure } from "./figure/element";

const script = document.currentScript;
const base = script instanceof HTMLScriptElement && script.src ? script.src : document.baseURI;

defineFigure(new URL("leadshot-embed.wasm", base));
