// Lays out a list of points from JSON or code as the rows of a table.

import { type Choices, HOW_TO_PICK } from "../choices";
import { count, quote, refuse } from "../path";
import { readBrackets } from "./brackets";
import { namesXAndY } from "./headings";
import { ARITHMETIC, AXES, type Entry, type List, listsIn, PACKED, shown } from "./lists";
import type { Row, Table } from "./rows";

/** Points that each have keys of their own would make a table too wide to hold. */
const MOST_FIELDS = 200;
/** A declaration such as `Vector3[] path`, which tells what `new(1, 0, 2)` or `{1, 0, 2}` is. */
const SPATIAL_TYPE = /vec(tor)?3|float3|double3|point3|fvector|"(coordinates|positions|vertices)"/i;
const ZERO_VECTOR = /\b(Vec(?:tor)?([23])\w*)(?:\.|::)zero\b/gi;
/** A line such as `0.5, Vector3(1, 0, 2)` or `0.5 "(1, 0, 2)"`. */
const LOGGED_VECTOR = /^(\d[\d.]*)[ \t,;]+"?(?:Vec\w*)?(\([-\d.e]+, [-\d.e, ]+\))"?$/gm;
const NAMED_VECTOR = /vec(tor)?[23]?\w*(\.|::)\w+$/i;
/** Leaving out a point, or what is done to one, would give another path without a word. */
function checkStrays({ owner, points, strays }: List, header: Row | undefined, notes: string[]): void {
  const lines = new Set(points.map(({ line }) => line));
  const firstLine = points[0]?.line ?? 0;
  const holdsOnlyPoints = owner.bracket === "[" || owner.bracket === "(";
  const others = strays.filter((item) => !(header && item.line <= firstLine && item.line === header.line));
  const callers = new Set(points.map(({ caller }) => caller));
  const fault = others.find(
    ({ line, text, bracket }) =>
      holdsOnlyPoints ||
      NAMED_VECTOR.test(text) ||
      (bracket === "(" && callers.has(text)) ||
      (lines.has(line) && ARITHMETIC.test(text)),
  );
  if (fault)
    refuse(`Line ${fault.line}: ${quote(shown(fault))} is not a point. Write each point as plain numbers.`);
  const cut = points.find(({ isClosed }) => !isClosed);
  if (cut) refuse(`Line ${cut.line}: a point’s bracket is not closed. Close it, or copy the whole list.`);
  const skipped = others.filter(({ line }) => !lines.has(line));
  const more = new Set(skipped.map(({ line }) => line)).size - 1;
  if (skipped[0]) {
    notes.push(
      `Skipped line ${skipped[0].line}, ${quote(shown(skipped[0]))}${more > 0 ? `, and ${count(more, "more line")}` : ""}.`,
    );
  }
}

const rowOf = (line: number, cells: string[]): Row => ({
  line,
  cells,
  hasBadQuote: false,
  hasUnevenGaps: false,
});

/** A line above the points, or the list's first item, may name their columns. */
function writtenHeader(text: string, { points, strays }: List): Row | undefined {
  const { line, fields } = points[0] as Entry;
  const above = text.split("\n", line - 1).map((written, index) => {
    const names = written.replace(/^[\s#/([]+/, "").trim();
    return rowOf(index + 1, names.split(/[,;\t]/.test(names) ? /\s*[,;\t]\s*/ : /\s+/));
  });
  const first = strays.slice(0, 1).map(({ line, children }) =>
    rowOf(
      line,
      children.map(({ text }) => text),
    ),
  );
  return [...above, ...first].findLast(({ cells }) => cells.length === fields.length && namesXAndY(cells));
}

/** Keys may come in any order, or be missing. Values without keys keep their places. */
function tabulate(points: Entry[]): { headings: string[]; body: Row[] } {
  const columns = new Map<string, number>();
  const headings: string[] = [];
  const body = points.map(({ line, fields }) => {
    const cells: string[] = [];
    const repeats = new Map<string, number>();
    for (const { heading, text } of fields) {
      repeats.set(heading, (repeats.get(heading) ?? 0) + 1);
      const id = `${repeats.get(heading)} ${heading}`;
      if (!columns.has(id)) columns.set(id, headings.push(heading) - 1);
      if (headings.length > MOST_FIELDS)
        refuse(`Line ${line}: the points have over ${MOST_FIELDS} fields. Keep only t, x, y and z.`);
      cells[columns.get(id) as number] = text;
    }
    return rowOf(
      line,
      Array.from(cells, (cell) => cell ?? ""),
    );
  });
  return { headings, body };
}

/** Spells out a zero vector, and makes one group of a log's number and vector. */
function regularised(text: string): string {
  return text
    .replace(ZERO_VECTOR, (_, type, size) => `${type}(${Array(Number(size)).fill(0)})`)
    .replace(LOGGED_VECTOR, "($1, Vector$2)");
}

/** Nothing if the text holds no list of points. */
export function readListing(text: string, choices: Choices, notes: string[]): Table | undefined {
  const root = readBrackets(regularised(text));
  const lists = (root ? listsIn(root) : [])
    .filter(({ points }) => points.length > 0)
    .sort((a, b) => b.weight - a.weight);
  const nameOf = ({ owner, points }: List) =>
    `${count(points.length, "point")} from line ${points[0]?.line}${owner.key && `, ${quote(owner.key)}`}`;
  const list = choices.pick("List", lists, nameOf);
  if (!list) return undefined;
  if (lists.length > 1 && list === lists[0])
    notes.push(`It is the longest of ${lists.length} lists. ${HOW_TO_PICK}`);
  if (list.owner.key === "points" && PACKED.test(list.owner.text) && /_data\s*=/.test(text)) {
    refuse(
      `Line ${list.owner.line}: a Godot curve mixes its handles with its points. Print get_baked_points(), and paste that.`,
    );
  }

  const { headings, body } = tabulate(list.points);
  const written = headings.some(Boolean) ? undefined : writtenHeader(text, list);
  checkStrays(list, written, notes);
  const isSpatial = headings.length === 3 && !headings.some(Boolean) && SPATIAL_TYPE.test(text);
  const names = isSpatial ? AXES : headings;
  const own = names.some(Boolean) ? rowOf(body[0]?.line ?? 0, names) : undefined;
  const header = written ?? own;
  return { rows: header ? [header, ...body] : body, separator: /\d\s*;\s*[-+−]?\d/.test(text) ? ";" : "," };
}
