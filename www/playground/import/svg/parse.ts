// Parses a drawing into an inert document, where nothing runs or is fetched.

import { refuse } from "../path";

export function parseDrawing(markup: string): Element {
  // A snippet may be several elements, lack its last slash, or use an editor's prefixes without their namespaces.
  const isSnippet = !/<(\w+:)?svg[\s>]/.test(markup);
  const closed = markup.includes("</") ? markup : markup.replace(/\/?>/g, "/>");
  const xml = isSnippet ? `<svg>${closed.replace(/\s\w+:[\w-]+="[^"]*"/g, "")}</svg>` : markup;
  const drawing = new DOMParser().parseFromString(xml, "image/svg+xml");
  const error = drawing.querySelector("parsererror");
  if (error) {
    const reason = (error.querySelector("div") ?? error).textContent?.trim().split("\n")[0];
    refuse(`This SVG is damaged or cut off (${reason}). Copy the whole of it, or export it again.`);
  }
  return drawing.querySelector("svg") ?? drawing.documentElement;
}
