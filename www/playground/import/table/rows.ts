// Splits text into rows of cells, by whichever separator makes the most of it numbers.

import Papa from "papaparse";
import { quote, refuse } from "../path";
import { namesXAndY } from "./headings";
import { isNumber } from "./numbers";
import { isClock } from "./times";

export interface Row {
  line: number;
  cells: string[];
  hasBadQuote: boolean;
  /** As in `1,5, 2`, where only some of the commas may be separators. */
  hasUnevenGaps: boolean;
}

export interface Table {
  rows: Row[];
  separator: string;
}

/** On a tie the first wins. Two spaces stand for any wider gap, which lets a heading hold single spaces. */
const SEPARATORS = ["\t", ";", "|", ",", "  ", " "];
const SAMPLE_CHARACTERS = 20_000;

/** A Markdown rule or fence, or the brackets round a block of numbers. */
const DECORATION = /^(?:[\s|:+=-]*[-=]{2}[\s|:+=-]*|\|[\s|:-]*|```\w*|(?:[\w ]+=)?[\s()[\],;]*)$/;

export const isValue = (text: string) => isNumber(text) || isClock(text);
export const holdsPoint = (row: Row) => row.cells.filter(isValue).length >= 2;
export const filled = (row: Row) => row.cells.filter(Boolean);
export const show = (row: Row) => quote(filled(row).join(", "));

/** Papa Parse wants one character between cells, and a quote straight after it. */
function tidy(record: string, separator: string): string {
  if (separator.trim() || separator === "\t") return record.replace(/(^|[\t;|,]) +"/g, '$1"');
  const gap = separator === " " ? /"[^"]*"|[ \t]+(?![ \t([])/g : /"[^"]*"|[ \t]{2,}|\t/g;
  const uncommented = record.trim().replace(/^(#|\/\/|%)\s+/, "$1");
  return uncommented.replace(gap, (match) => (match.startsWith('"') ? match : "\t"));
}

function split(records: string[], separator: string): Row[] {
  const text = records.map((record) => tidy(record, separator)).join("\n");
  const rows: Row[] = [];
  let [cursor, record] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter: separator.trim() || "\t",
    newline: "\n",
    step({ data, errors, meta }) {
      const cells = data.map((cell) => cell.replace(/\p{Cf}/gu, "").trim());
      const gaps = new Set(data.slice(1).map((cell) => cell.startsWith(" ")));
      const flaws = { hasBadQuote: errors.length > 0, hasUnevenGaps: separator === "," && gaps.size > 1 };
      if (cells.some(Boolean)) rows.push({ line: record + 1, cells, ...flaws });
      // A quoted cell may span lines.
      for (; cursor < meta.cursor; cursor++) if (text[cursor] === "\n") record++;
    },
  });
  return rows;
}

function guessSeparator(records: string[]): string {
  const sample = records.filter(Boolean).join("\n").slice(0, SAMPLE_CHARACTERS).split("\n");
  const scores = SEPARATORS.map((separator) => {
    const rows = split(sample, separator);
    // Aligned numbers can come within one space of each other, and `1 200` is then two of them.
    const hasNarrowGap = (row: Row) => row.cells.some((cell) => /^[-+\d.,e]+( [-+\d.,e]+)+$/.test(cell));
    if (separator === "  " && rows.some(hasNarrowGap)) return 0;
    const points = rows.filter(holdsPoint);
    // Splitting at decimal commas leaves cells such as `5 2`, and at spaces, cells such as `1,`.
    const isTorn = (cell: string) =>
      /^[-−\d][-−\d.,;|\s]*$/.test(cell) && !isValue(cell) && /[,;|\s]/.test(cell);
    const torn = points.filter((row) => row.cells.some(isTorn));
    const hasHeader = rows.some((row) => namesXAndY(row.cells));
    // Spaces also split titles, so they must do clearly better than a real separator.
    const score = points.length - torn.length / 2 + (hasHeader ? 2 : 0);
    return separator === " " ? score * 0.7 : score;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] as string;
}

export function readRows(text: string): Table {
  const records = text.split("\n").map((line) => (line.length < 200 && DECORATION.test(line) ? "" : line));
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  if (declared) records[0] = "";
  const separator = declared ?? guessSeparator(records);
  const rows = split(records, separator);
  // A stray quote swallows the lines after it.
  const broken = rows.find((row) => row.hasBadQuote && row.cells.some((cell) => cell.includes("\n")));
  if (broken)
    refuse(`Line ${broken.line}: a quotation mark is not closed in ${show(broken)}. Close it, or delete it.`);
  return { rows, separator };
}
