// Tells a drawing from a table, and holds either to the scene's limits.

import { fileText } from "../../figure/file-text";
import { Choices } from "./choices";
import { type ImportedPath, isSamePoint, refuse } from "./path";
import { isSvg, readSvg } from "./svg/read";
import { readTable } from "./table/read";
import { thin } from "./thin";

const MOST_BYTES = 8_000_000;
const TOO_LARGE = "This is over the limit of 8 MB. Keep fewer rows or columns.";
const NOT_UTF8 =
  "This is not UTF-8 text. It may be Windows-1252, UTF-16 or a workbook. " +
  "Save it as CSV in UTF-8 (“CSV UTF-8” in Excel) or SVG in UTF-8, or copy its contents and paste them.";

export function readPath(text: string, choices = new Choices()): ImportedPath {
  if (text.length > MOST_BYTES) refuse(TOO_LARGE);
  if (text.includes("\0")) refuse(NOT_UTF8);
  const path = isSvg(text) ? readSvg(text, choices) : readTable(text, choices);
  if (path.points.every((point) => isSamePoint(point, path.points[0]))) {
    refuse(
      "There is only one place here, and a path needs at least two. Put each point on a line of its own.",
    );
  }
  return thin(path);
}

export async function pathFileText(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) refuse(TOO_LARGE);
  return fileText(file, NOT_UTF8);
}
