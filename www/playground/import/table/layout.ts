// Finds which rows are points, and guesses which columns are t, x, y and z.

import { valueWith } from "../../../figure/numerals";
import { quote, refuse } from "../path";
import { isUnit, namesXAndY, ROLES, type Role, readHeading } from "./headings";
import { filled, holdsPoint, isValue, type Row, show } from "./rows";

export interface Column {
  index: number;
  /** As the user wrote it, or empty. */
  heading: string;
  unit: string;
}

export interface Layout {
  /** Every column that holds something. */
  columns: Column[];
  /** The index of each role's column. */
  guess: Partial<Record<Role, number>>;
  /** The roles that the user must settle, and why. */
  doubt?: { roles: Role[]; message: string } | undefined;
  body: Row[];
  /** The rows that name the columns and their units. */
  header: Row[];
  /** Whether the roles come from the columns' order alone. */
  isGuessed: boolean;
}

const CHOOSE = "or choose them here.";
const INDEX = /^(#|i|n|id|idx|index|no\.?|nr\.?|row|point)$/i;
const looksNumeric = (text = "") => /^[-+−(]?[.,]?\d/.test(text) || isValue(text);
const isComment = (row: Row) => /^(#(?![A-Z]+[/!?])|\/\/)/.test(row.cells[0] ?? "") && !holdsPoint(row);

/** The rows from `start`, without comments, or notes and totals at the end. */
function bodyFrom(rows: Row[], start: number): Row[] {
  const body = rows.slice(start).filter((row) => !isComment(row));
  const isFooter = (row: Row) =>
    /^(totals?|sum|mean|average)\b/i.test(filled(row)[0] ?? "") || !row.cells.some(looksNumeric);
  return body.slice(0, body.findLastIndex((row) => !isFooter(row)) + 1);
}

/** A stray separator moves every later cell into the wrong column. */
function checkWidths(header: Row, body: Row[], separator: string): void {
  const width = header.cells.length;
  const narrowest = body.reduce((least, row) => Math.min(least, row.cells.length), Infinity);
  const endsInText = !readHeading(filled(header).at(-1) ?? "").role;
  const odd = body.find(({ cells }) => {
    if (separator.startsWith(" ")) return cells.length !== width;
    const hasSpilled = separator === "," && endsInText && cells.length > Math.max(width, narrowest);
    return cells.slice(width).some(looksNumeric) || (hasSpilled && isValue(cells[width - 1] ?? ""));
  });
  if (!odd) return;
  refuse(
    `Line ${odd.line}: ${show(odd)} has ${odd.cells.length} cells, and the header on line ${header.line} has ${width}. ` +
      "Give each column one name and one value, and put quotes round a number that holds a separator.",
  );
}

function namedLayout(rows: Row[], at: number, separator: string): Layout {
  const [header, next] = rows.slice(at) as [Row, Row?];
  const unitIn = (cell = "") => cell.replace(/[()[\]-]/g, "").toLowerCase();
  const isUnitsRow = ({ cells }: Row) =>
    cells.some((cell) => isUnit(unitIn(cell))) || cells.every((cell) => !unitIn(cell));
  const units = next && isUnitsRow(next) && !next.cells.some(isValue) ? [next] : [];
  const body = bodyFrom(rows, at + 1 + units.length);
  checkWidths(header, body, separator);
  const columns = header.cells.flatMap((heading, index) => {
    const { role, isPlain, unit } = readHeading(heading);
    const isUsed = role === "x" || role === "y" || body.some((row) => row.cells[index]);
    return isUsed ? [{ role, isPlain, heading, index, unit: unit || unitIn(units[0]?.cells[index]) }] : [];
  });
  const layout: Layout = { columns, guess: {}, body, header: [header, ...units], isGuessed: false };
  for (const role of ROLES) {
    const named = columns.filter((column) => column.role === role);
    const plain = named.filter((column) => column.isPlain);
    const [column, rival] = plain.length > 0 ? plain : named;
    if (column && rival) {
      const message =
        `Line ${header.line}: both ${quote(column.heading)} and ${quote(rival.heading)} could be ${role}. ` +
        `Choose one here, or call just one of them “${role}”.`;
      layout.doubt ??= { roles: [], message };
      layout.doubt.roles.push(role);
    } else if (column) layout.guess[role] = column.index;
  }
  return layout;
}

/** The first row whose value in a column is not above the one before, whichever mark is decimal. */
function firstSetback(body: Row[], index: number): Row | undefined {
  const [withPoint, withComma] = ([".", ","] as const).map((mark) => {
    const values = body.map(
      ({ cells }) =>
        valueWith(mark, cells[index] ?? "") ??
        valueWith(mark === "." ? "," : ".", cells[index] ?? "") ??
        Number.NaN,
    );
    return body[values.findIndex((value, at) => value <= (values[at - 1] ?? -Infinity))];
  });
  return withComma && withPoint;
}

function unnamedLayout(rows: Row[], separator: string): Layout {
  const model = rows.findLast(holdsPoint);
  if (!model) {
    const sample = rows.find((row) => row.cells.some(looksNumeric)) ?? rows[0];
    const where = sample
      ? `Line ${sample.line}: ${show(sample)} is not a point.`
      : "There is nothing to read.";
    refuse(`${where} Give each point a line of numbers, such as “3, 4”, or give an SVG path.`);
  }
  // A damaged first point must not pass for a title.
  const isPoint = (row: Row) =>
    !isComment(row) &&
    (filled(row).every(isValue) ||
      (separator === " " && row.cells.length !== model.cells.length
        ? isValue(row.cells[0] ?? "") && holdsPoint(row)
        : holdsPoint(row) || (filled(row).length === filled(model).length && row.cells.some(isValue))));
  const start = rows.findIndex(isPoint);
  const body = bodyFrom(rows, start);
  const first = body.find(holdsPoint) ?? model;
  const above = rows[start - 1];
  const header =
    above && filled(above).length >= 2 && above.cells.length === first.cells.length ? above : undefined;
  if (namesXAndY(body.slice(0, 4).map((row) => filled(row)[0] ?? ""))) {
    refuse(
      `Line ${first.line}: ${show(first)} runs across. Transpose the table, so that each point has a line.`,
    );
  }

  const numeric = (row: Row) => row.cells.flatMap((cell, index) => (looksNumeric(cell) ? [index] : []));
  const odd = body.find(
    (row) => filled(row).length !== filled(first).length && numeric(row).length !== numeric(first).length,
  );
  if (odd) {
    refuse(
      `Line ${odd.line}: ${show(odd)} does not have the same columns as ${show(first)} on line ${first.line}. ` +
        "Correct it, or delete the line.",
    );
  }
  const indices = [...new Set(body.flatMap(numeric))]
    .filter((index) => !INDEX.test(header?.cells[index] ?? ""))
    .sort((a, b) => a - b);
  const uneven = indices.length === 3 && body.every((row) => row.hasUnevenGaps);
  if (uneven) {
    refuse(
      `Line ${first.line}: a comma in ${show(first)} may be a decimal mark. ` +
        "Put semicolons between the columns, or name them in a first line.",
    );
  }
  const columns = indices.map((index) => {
    const heading = header?.cells[index] ?? "";
    return { ...readHeading(heading), index, heading };
  });
  const layout = { columns, guess: {}, body, header: header ? [header] : [], isGuessed: true };
  const unclear = (message: string): Layout => ({ ...layout, doubt: { roles: ["x", "y"], message } });
  if (indices.length < 2 || indices.length > 3) {
    return unclear(
      `Line ${first.line}: it is not clear which of ${show(first)} are x and y. ` +
        `Name the columns in a first line, such as “t, x, y, z”, ${CHOOSE}`,
    );
  }
  const roles: Role[] = indices.length === 2 ? ["x", "y"] : ["t", "x", "y"];
  if (header && columns.some(({ role }, place) => role && role !== roles[place])) {
    return unclear(
      `Line ${header.line}: ${show(header)} does not name both x and y. Rename the columns, ${CHOOSE}`,
    );
  }
  const [time = 0] = indices;
  const setback = indices.length === 3 && firstSetback(body, time);
  if (setback) {
    return unclear(
      `Line ${setback.line}: the first of three columns does not increase at ${quote(setback.cells[time] ?? "")}, so it may not be time. ` +
        `Name the columns in a first line, as “t, x, y” or “x, y, z”, ${CHOOSE}`,
    );
  }
  return { ...layout, guess: Object.fromEntries(roles.map((role, place) => [role, indices[place]])) };
}

export function findLayout(rows: Row[], separator: string): Layout {
  // Titles may mention x and y too, so the header is the last such row before the numbers.
  const firstPoint = rows.findIndex((row) => holdsPoint(row) && filled(row).every(isValue));
  const top = firstPoint < 0 ? rows : rows.slice(0, firstPoint);
  let at = top.findIndex((row) => namesXAndY(row.cells));
  if (at < 0) return unnamedLayout(rows, separator);
  for (let next = at + 1; top[next] && !holdsPoint(top[next] as Row); next++) {
    if (namesXAndY(top[next]?.cells ?? [])) at = next;
  }
  return namedLayout(rows, at, separator);
}
