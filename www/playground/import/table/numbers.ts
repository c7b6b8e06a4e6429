// A table's numbers. One decimal mark is inferred for all of them.

import { type Mark, valueWith } from "../../../figure/numerals";
import { LARGEST, quote, refuse } from "../path";

export interface Cell {
  line: number;
  /** The column's role: "t", "x", "y" or "z". */
  role: string;
  text: string;
}

export function isNumber(text: string): boolean {
  return (valueWith(".", text) ?? valueWith(",", text)) !== undefined;
}

export function refuseCell({ line, role, text }: Cell, wanted: string): never {
  return refuse(
    text
      ? `Line ${line}: ${quote(text)} in column ${role} is not ${wanted}. Correct it, or delete the line.`
      : `Line ${line}: column ${role} is empty. Fill it in, or delete the line.`,
  );
}

function refuseAmbiguous({ line, text }: Cell): never {
  const [mark, other]: [Mark, Mark] = text.includes(",") ? [",", "."] : [".", ","];
  return refuse(
    `Line ${line}: ${quote(text)} could be ${valueWith(other, text)} or ${valueWith(mark, text)}. ` +
      `Write ${text}${other}0 for the first or ${text}0 for the second, and keep to one decimal mark.`,
  );
}

/** Gives every cell's value. `1,234` is read only when other cells show what a comma means. */
export function readNumbers(cells: Cell[], separator: string, notes: string[]): Map<Cell, number> {
  const values = new Map<Cell, number>();
  const marks = new Set<Mark>();
  const doubtful: Cell[] = [];
  for (const cell of cells) {
    const [withPoint, withComma] = [valueWith(".", cell.text), valueWith(",", cell.text)];
    const value = withPoint ?? withComma ?? refuseCell(cell, "a number");
    if (Math.abs(value) > LARGEST) refuseCell(cell, "within ±1e30");
    values.set(cell, value);
    if (withComma === undefined) marks.add(".");
    else if (withPoint === undefined) marks.add(",");
    else if (withPoint !== withComma) doubtful.push(cell);
  }
  if (marks.has(",")) notes.push("Commas are decimal marks.");
  const [example] = doubtful;
  if (!example) return values;

  if (marks.size === 0) {
    // `1.234` is a fraction, unless semicolons or a neighbour such as `987` hint at a European thousand.
    const roles = new Set(doubtful.map((cell) => cell.role));
    const hasHundreds = cells.some(({ role, text }) => roles.has(role) && /^\D?\d{3}$/.test(text));
    const mayGroup = separator === ";" || (separator !== "," && hasHundreds);
    const unclear = doubtful.find(({ text }) => mayGroup || text.includes(","));
    return unclear ? refuseAmbiguous(unclear) : values;
  }
  if (marks.size > 1) refuseAmbiguous(example);
  const mark = marks.has(",") ? "," : ".";
  for (const cell of doubtful) values.set(cell, valueWith(mark, cell.text) as number);
  const grouped = doubtful.find(({ text }) => !text.includes(mark));
  if (grouped) notes.push(`${quote(grouped.text)} is read as ${values.get(grouped)}.`);
  return values;
}
