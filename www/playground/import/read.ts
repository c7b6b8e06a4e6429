// Tells a drawing from a table, and holds either to the scene's limits.

import { fileText } from "../../figure/file-text";
import { type ImportedPath, isSamePoint, refuse } from "./path";
import { isSvg, readSvg } from "./svg/read";
import { readTable } from "./table/read";
import { thin } from "./thin";

const MOST_BYTES = 8_000_000;
const TOO_LARGE = "This is over the limit of 8 MB. Keep fewer rows or columns.";

export function readPath(text: string): ImportedPath {
  if (text.length > MOST_BYTES) refuse(TOO_LARGE);
  if (text.includes("\0"))
    refuse("This is not plain text. Save it as CSV in UTF-8, or copy its cells and paste them.");
  const path = isSvg(text) ? readSvg(text) : readTable(text);
  if (path.points.every((point) => isSamePoint(point, path.points[0]))) {
    refuse(
      "There is only one place here, and a path needs at least two. Put each point on a line of its own.",
    );
  }
  return thin(path);
}

export async function pathFileText(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) refuse(TOO_LARGE);
  return fileText(file);
}
