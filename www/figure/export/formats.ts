// A figure as a file.

import type { Engine } from "#engine";
import type { ExportFormat, ExportOptions } from "../events";
import { packState } from "../link";
import { clip } from "./clip";
import { javascriptFor } from "./javascript";
import { page } from "./page";
import { png, svg } from "./pictures";
import { rustFor } from "./rust";
import { Sheet } from "./sheet";
import type { Subject } from "./subject";
import { prettyJson } from "./text";

const text = (content: string, type = "text/plain") => new Blob([content], { type: `${type};charset=utf-8` });

function csv(engine: Engine): string {
  const series: { plot: string; x: string; name: string; points: [number, number][] }[] = JSON.parse(
    engine.series(),
  );
  // A spreadsheet would run a cell that starts like a formula.
  const cell = (words: string) => `"${words.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
  const rows = series.flatMap(({ plot, x, name, points }, index) =>
    points.map((point) => [cell(plot), cell(x), index + 1, cell(name), ...point].join()),
  );
  return ["\uFEFFplot,against,curve,name,x,y", ...rows, ""].join("\r\n");
}

export async function exportFigure(
  format: ExportFormat,
  options: ExportOptions | null,
  subject: Subject,
): Promise<Blob> {
  const { engine, player } = subject;
  const sheet = () => new Sheet(engine, player);
  const named = (state: string) => ({
    ...(options?.name && { name: String(options.name) }),
    ...JSON.parse(state),
  });
  const makers: Record<ExportFormat, () => Blob | Promise<Blob>> = {
    json: () => text(`${prettyJson(named(engine.state()))}\n`, "application/json"),
    link: async () => text(await packState(JSON.stringify(named(engine.replay())))),
    png: () => png(engine, sheet()),
    svg: () => text(svg(engine, sheet()), "image/svg+xml"),
    csv: () => text(csv(engine), "text/csv"),
    webm: () => clip(engine, sheet(), player.transport.rate, options ?? {}),
    html: async () => text(await page(subject), "text/html"),
    javascript: () => text(javascriptFor(JSON.parse(engine.call())), "text/javascript"),
    rust: () => text(rustFor(JSON.parse(engine.call()))),
  };
  if (!Object.hasOwn(makers, format)) {
    throw new Error(
      `format "${String(format)}" is not known; the choices are ${Object.keys(makers).join(", ")}`,
    );
  }
  return makers[format]();
}
