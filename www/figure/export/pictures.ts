// A figure as a still picture.

import type { Engine } from "#engine";
import { decodeBase64 } from "../base64";
import type { FrameReport } from "../reports";
import type { Sheet } from "./sheet";
import { SvgCanvas } from "./svg-canvas";
import { escapeMarkup } from "./text";

/** Pixels to a CSS pixel. */
export const SCALE = 2;

export function canvasFor({ width, height }: Sheet): HTMLCanvasElement {
  // Video codecs want even sizes.
  const pixels = (length: number) => 2 * Math.round((length * SCALE) / 2);
  return Object.assign(document.createElement("canvas"), { width: pixels(width), height: pixels(height) });
}

export function png(engine: Engine, sheet: Sheet): Blob {
  const canvas = canvasFor(sheet);
  sheet.fill(canvas, SCALE, engine);
  // Chromium's `toBlob` encodes a PNG in idle time, which can take 7 s to come while a figure plays.
  const [, base64] = canvas.toDataURL("image/png").split(",");
  if (!base64) throw new Error("the picture is too large");
  return new Blob([decodeBase64(base64)], { type: "image/png" });
}

export function svg(engine: Engine, sheet: Sheet): string {
  const { sentence }: FrameReport = JSON.parse(engine.frame());
  const canvas = new SvgCanvas();
  sheet.paint(canvas.context, engine);
  const { width, height } = sheet;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${escapeMarkup(sheet.fontFamily)}" font-size="12" stroke-linejoin="round">
<title>${escapeMarkup(sentence)}</title>
<rect width="100%" height="100%" fill="${escapeMarkup(sheet.paper)}"/>
${canvas.markup}</svg>
`;
}
