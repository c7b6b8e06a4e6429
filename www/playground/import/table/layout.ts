// Finds which rows are points, and which columns are t, x, y and z.

import { quote, refuse } from "../path";
import { isUnit, namesXAndY, ROLES, type Role, readHeading } from "./headings";
import { filled, holdsPoint, isValue, type Row, show } from "./rows";

export interface Column {
  role: Role;
  index: number;
  /** As the user wrote it, or empty. */
  heading: string;
  unit: string;
}

export interface Layout {
  /** In the order t, x, y, z. */
  columns: Column[];
  body: Row[];
  /** The rows that name the columns and their units. */
  header: Row[];
  /** Whether the roles come from the columns' order alone. */
  isGuessed: boolean;
}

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
  const headings = header.cells.map((heading, index) => ({ ...readHeading(heading), heading, index }));
  const columns = ROLES.flatMap((role) => {
    const isUsed = (index: number) => role === "x" || role === "y" || body.some((row) => row.cells[index]);
    const named = headings.filter((column) => column.role === role && isUsed(column.index));
    const plain = named.filter((column) => column.isPlain);
    const [column, rival] = plain.length > 0 ? plain : named;
    if (!column) return [];
    const { index, heading, unit } = column;
    if (rival) {
      refuse(
        `Line ${header.line}: both ${quote(heading)} and ${quote(rival.heading)} could be ${role}. ` +
          `Call just one of them “${role}”.`,
      );
    }
    return [{ role, index, heading, unit: unit || unitIn(units[0]?.cells[index]) }];
  });
  return { columns, body, header: [header, ...units], isGuessed: false };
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
  if (indices.length < 2 || indices.length > 3) {
    refuse(
      `Line ${first.line}: it is not clear which of ${show(first)} are x and y. ` +
        "Name the columns in a first line, such as “t, x, y, z”.",
    );
  }
  const uneven = indices.length === 3 && body.every((row) => row.hasUnevenGaps);
  if (uneven) {
    refuse(
      `Line ${first.line}: a comma in ${show(first)} may be a decimal mark. ` +
        "Put semicolons between the columns, or name them in a first line.",
    );
  }
  const roles: Role[] = indices.length === 2 ? ["x", "y"] : ["t", "x", "y"];
  const columns = roles.map((role, place) => {
    const index = indices[place] as number;
    const heading = header?.cells[index] ?? "";
    const { role: named, unit } = readHeading(heading);
    if (header && named && named !== role) {
      refuse(`Line ${header.line}: ${show(header)} does not name both x and y. Rename or add a column.`);
    }
    return { role, index, heading, unit };
  });
  return { columns, body, header: header ? [header] : [], isGuessed: true };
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
