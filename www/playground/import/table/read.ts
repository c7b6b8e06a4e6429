// Reads a table of points, and accounts for every row and column that it leaves out.

import { count, type ImportedPath, isSamePoint, type Point, quote, refuse } from "../path";
import { type Column, findLayout, type Layout } from "./layout";
import { type Cell, readNumbers } from "./numbers";
import { type Row, readRows, show } from "./rows";
import { clockTimes, isClock, numberTimes } from "./times";

function columnName({ role, heading }: Column): string {
  return !heading || heading.toLowerCase() === role ? role : `${role} (${quote(heading)})`;
}

function omissions(rows: Row[], { columns, body, header }: Layout): string[] {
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

/** Of three unnamed columns, only one that increases can be taken for time. */
function checkIsTime(cells: Cell[], values: number[]): void {
  const cell = cells[values.findIndex((value, index) => value <= (values[index - 1] ?? -Infinity))];
  if (!cell) return;
  refuse(
    `Line ${cell.line}: the first of three columns does not increase at ${quote(cell.text)}, so it may not be time. ` +
      "Name the columns in a first line: “t, x, y” or “x, y, z”.",
  );
}

export function readTable(text: string): ImportedPath {
  const { rows, separator } = readRows(text);
  const layout = findLayout(rows, separator);
  const { columns, body, isGuessed } = layout;
  if (body.length === 0) refuse("There is a header but no points. Add a line of numbers for each point.");
  const grid = body.map(({ line, cells }) =>
    columns.map(({ role, index }): Cell => ({ line, role, text: cells[index] ?? "" })),
  );
  const timeColumn = columns.find(({ role }) => role === "t");
  const timeCells = grid.flat().filter(({ role }) => role === "t");
  const hasClock = isClock(timeCells[0]?.text ?? "");

  const notes: string[] = [];
  const numeric = grid.flat().filter(({ role }) => role !== "t" || !hasClock);
  const values = readNumbers(numeric, separator, notes);
  const valuesOf = (cells: Cell[]) => cells.map((cell) => values.get(cell) as number);
  const points = grid.map((cells) => valuesOf(cells.filter(({ role }) => role !== "t")) as Point);

  let times: number[] | null = null;
  if (timeColumn && hasClock) times = clockTimes(timeCells, timeColumn.unit, notes);
  else if (timeColumn) {
    if (isGuessed) checkIsTime(timeCells, valuesOf(timeCells));
    times = numberTimes(timeCells, valuesOf(timeCells), timeColumn.unit, notes);
    if (isGuessed) notes.push("If the first column is not time, name the columns in a first line.");
  }
  const loop = points.length > 2 && isSamePoint(points[0], points.at(-1));
  if (loop) notes.push("It ends where it starts, so it loops.");
  notes.push(...omissions(rows, layout));
  return { points, times, loop, source: `columns ${columns.map(columnName).join(", ")}`, notes };
}
