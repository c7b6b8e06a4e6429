// Reads a table of points, and accounts for every row and column that it leaves out.

import type { Choices } from "../choices";
import { count, type ImportedPath, isSamePoint, type Point, quote, refuse } from "../path";
import { chooseColumns, type UsedColumn } from "./columns";
import { findLayout, type Layout } from "./layout";
import { readListing } from "./listing";
import { type Cell, readNumbers } from "./numbers";
import { type Row, readRows, show } from "./rows";
import { clockTimes, isClock, numberTimes } from "./times";

function columnName({ role, heading }: UsedColumn): string {
  return !heading || heading.toLowerCase() === role ? role : `${role} (${quote(heading)})`;
}

function omissions(rows: Row[], { body, header }: Layout, columns: UsedColumn[]): string[] {
  const notes: string[] = [];
  const used = new Set([...header, ...body]);
  const [skipped, ...others] = rows.filter((row) => !used.has(row));
  const more = others.length > 0 ? `, and ${count(others.length, "more line")}` : "";
  if (skipped) notes.push(`Skipped line ${skipped.line}, ${show(skipped)}${more}.`);
  const ignored = (header[0] ?? body[0])?.cells.flatMap((heading, index) => {
    if (columns.some((column) => column.index === index) || !body.some((row) => row.cells[index])) return [];
    return header[0] && heading ? quote(heading) : String(index + 1);
  });
  if (ignored?.length) notes.push(`Ignored column${ignored.length > 1 ? "s" : ""} ${ignored.join(", ")}.`);
  const units = new Set(columns.filter(({ role, unit }) => role !== "t" && unit).map(({ unit }) => unit));
  if (units.size > 1)
    notes.push(`The coordinates’ units differ (${[...units].join(", ")}), and are not converted.`);
  return notes;
}

export function readTable(given: string, choices: Choices): ImportedPath {
  const text = given.replace(/^\ufeff/, "").replace(/\r{0,2}\n|[\r\u2028]/g, "\n");
  const notes: string[] = [];
  const { rows, separator } = readListing(text, choices, notes) ?? readRows(text);
  const layout = findLayout(rows, separator);
  const { body, isGuessed, guess } = layout;
  if (body.length === 0) refuse("There is a header but no points. Add a line of numbers for each point.");
  const columns = chooseColumns(layout, choices);
  const grid = body.map(({ line, cells }) =>
    columns.map(({ role, index }): Cell => ({ line, role, text: cells[index] ?? "" })),
  );
  const timeColumn = columns.find(({ role }) => role === "t");
  const timeCells = grid.flat().filter(({ role }) => role === "t");
  const hasClock = isClock(timeCells[0]?.text ?? "");

  const numeric = grid.flat().filter(({ role }) => role !== "t" || !hasClock);
  const values = readNumbers(numeric, separator, notes);
  const valuesOf = (cells: Cell[]) => cells.map((cell) => values.get(cell) as number);
  const points = grid.map((cells) => valuesOf(cells.filter(({ role }) => role !== "t")) as Point);

  let times: number[] | null = null;
  if (timeColumn && hasClock) times = clockTimes(timeCells, timeColumn.unit, notes);
  else if (timeColumn) {
    times = numberTimes(timeCells, valuesOf(timeCells), timeColumn.unit, notes);
    if (isGuessed && guess.t === timeColumn.index)
      notes.push("If the first column is not time, choose the columns in the import dialog.");
  }
  const loop = points.length > 2 && isSamePoint(points[0], points.at(-1));
  if (loop) notes.push("It ends where it starts, so it loops.");
  notes.push(...omissions(rows, layout, columns));
  return { points, times, loop, source: `columns ${columns.map(columnName).join(", ")}`, notes };
}
