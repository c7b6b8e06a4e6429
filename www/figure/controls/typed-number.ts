// Reads numbers as people type them, or paste them from their code.

import { valueWith } from "../numerals";

/** Throws a message that says what is wrong. */
function plain(typed: string): number {
  // As in 9.81f, 1_000 and 45°.
  const text = typed.trim().replace(/_|[f°]$/g, "");
  const [withPoint, withComma] = [valueWith(".", text), valueWith(",", text)];
  if (text.includes(",") && withPoint !== undefined && withComma !== undefined) {
    throw new Error(`${text} could be ${withPoint} or ${withComma}. Write the one that you mean.`);
  }
  const value = withPoint ?? withComma;
  if (value === undefined || /^\(|-$/.test(text))
    throw new Error("Enter a number, such as 12.5, -3e4 or 1/60.");
  return value;
}

export function typedNumber(text: string): number {
  const [, top = text, bottom = "1"] = text.match(/^([^/]*)\/(.*)$/) ?? [];
  const value = plain(top) / plain(bottom);
  if (!Number.isFinite(value)) throw new Error(`${text.trim()} is not a finite number.`);
  return value;
}

/** The coordinates in `(3, 4)`, `Vector2(3f, 4f)`, `[3, 4]` or two cells of a spreadsheet, if that is what `text` is. */
export function typedCoordinates(text: string): number[] | undefined {
  const bracketed = text.match(/[([](.*)[)\]]/)?.[1];
  const inside = (bracketed ?? text).trim();
  const parts = inside.split([/[;\t]/, /, /].find((mark) => mark.test(inside)) ?? (bracketed ? "," : ";"));
  return parts.length > 1 ? parts.map(typedNumber) : undefined;
}
