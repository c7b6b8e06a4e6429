// A figure as a file.

import type { Engine } from "#engine";
import { encodeBase64 } from "../base64";
import type { ExportFormat } from "../events";
import { pack } from "../link";
import type { Player } from "../player";
import { javascriptFor } from "./javascript";
import { png, svg, webm } from "./pictures";
import { rustFor } from "./rust";
import { escapeMarkup, prettyJson } from "./text";

/** This code is loaded apart from the figure's, and so is handed all that it needs. */
export interface Subject {
  engine: Engine;
  player: Player;
  host: Element;
  /** What a page of its own must hold. */
  standalone(): Promise<{ wasm: Uint8Array; script: string }>;
}

/** The attributes that a page of its own keeps. */
const LOOK = ["controls", "plots", "hide", "caption", "labels", "y-axis", "theme", "autoplay"];

const text = (content: string, type = "text/plain") => new Blob([content], { type: `${type};charset=utf-8` });

function csv(engine: Engine): string {
  const series: { plot: string; x: string; ink: string; points: [number, number][] }[] = JSON.parse(
    engine.series(),
  );
  // A spreadsheet would run a cell that starts like a formula.
  const cell = (words: string) => `"${words.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
  const rows = series.flatMap(({ plot, x, ink, points }, index) =>
    points.map((point) => [cell(plot), cell(x), index + 1, ink, ...point].join()),
  );
  return ["\uFEFFplot,against,curve,colour,x,y", ...rows, ""].join("\r\n");
}

async function html(state: string, { host, standalone }: Subject): Promise<string> {
  const { wasm, script: code } = await standalone();
  const attributes = LOOK.filter((name) => host.hasAttribute(name)).map(
    (name) => ` ${name}="${escapeMarkup(host.getAttribute(name) ?? "")}"`,
  );
  const script = `globalThis.leadshotWasm="${encodeBase64(wasm)}";${code}`;
  // The end tag is in two pieces because this very code may be put in a script element.
  const end = ["<", "/script>"].join("");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeMarkup(host.getAttribute("caption") ?? "Leadshot figure")}</title>
<leadshot-figure grow state="${await pack(state)}"${attributes.join("")}></leadshot-figure>
<script>${script}${end}
</html>
`;
}

export async function exportFigure(
  format: ExportFormat,
  options: { seconds?: number },
  subject: Subject,
): Promise<Blob> {
  const { engine, player } = subject;
  const makers: Record<ExportFormat, () => Blob | Promise<Blob>> = {
    json: () => text(`${prettyJson(JSON.parse(engine.state()))}\n`, "application/json"),
    link: async () => text(await pack(engine.replay())),
    png: () => png(player),
    svg: () => text(svg(engine, player), "image/svg+xml"),
    csv: () => text(csv(engine), "text/csv"),
    webm: () => webm(engine, player, options.seconds),
    html: async () => text(await html(engine.replay(), subject), "text/html"),
    javascript: () => text(javascriptFor(JSON.parse(engine.call())), "text/javascript"),
    rust: () => text(rustFor(JSON.parse(engine.call()))),
  };
  if (!Object.hasOwn(makers, format)) {
    throw new Error(
      `format "${String(format)}" is not known; the choices are ${Object.keys(makers).join(", ")}`,
    );
  }
  player.draw();
  return makers[format]();
}
