// A picture of a figure that is small enough to go in its code.

import { element } from "../figure/dom";
import type { LeadshotFigure } from "../figure/element";
import { internalsOf } from "../figure/internals";
import type { FrameReport } from "../figure/reports";
import type { Picture } from "./code";

/** `src` is a data URI, and `png` the same picture at full size. */
export type Still = Picture & { png: ArrayBuffer };

const WIDEST = 720;
const MOST_CHARACTERS = 32_000;
/** An exported picture's pixels for each of the page's. */
const EXPORT_SCALE = 2;

function encode(bitmap: ImageBitmap, width: number, quality: number): string {
  const canvas = element("canvas", { width, height: Math.round((width * bitmap.height) / bitmap.width) });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw the picture");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const webp = canvas.toDataURL("image/webp", quality);
  // Safari cannot write WebP, and gives a PNG instead.
  return webp.startsWith("data:image/webp") ? webp : canvas.toDataURL("image/jpeg", quality);
}

export async function takeStill(figure: LeadshotFigure): Promise<Still> {
  const file = await figure.export("png");
  const frame: Partial<FrameReport> = JSON.parse(internalsOf(figure).engine()?.frame() ?? "{}");
  const bitmap = await createImageBitmap(file);
  const width = Math.min(WIDEST, Math.round(bitmap.width / EXPORT_SCALE));
  const height = Math.round((width * bitmap.height) / bitmap.width);
  let src = encode(bitmap, width, 0.8);
  for (let scale = 1; src.length > MOST_CHARACTERS && scale > 0.1; scale *= 0.8) {
    src = encode(bitmap, Math.ceil(width * scale), 0.6);
  }
  bitmap.close();
  return { alt: frame.sentence ?? "", width, height, src, png: await file.arrayBuffer() };
}
