// A small picture of a path, with y up as on the stage and a dot where it starts.

import { boundsOf } from "./geometry";
import type { ImportedPath } from "./path";
import { svgElement } from "./svg/element";

const SIZE = 100;
const MARGIN = 8;

export function previewOf({ points, loop }: ImportedPath): SVGElement {
  const { left, right, low, high, size } = boundsOf(points);
  const scale = SIZE / (size || 1);
  const places = points.map(([x, y]) => [(x - left) * scale, (high - y) * scale]);
  const box = [-MARGIN, -MARGIN, (right - left) * scale + 2 * MARGIN, (high - low) * scale + 2 * MARGIN];
  const picture = svgElement("svg", {
    viewBox: box.join(" "),
    role: "img",
    "aria-label": "Preview of the path",
  });
  picture.append(
    svgElement("path", { d: `M${places.join(" ")}${loop ? "Z" : ""}` }),
    svgElement("path", { d: `M${places[0]}h0`, class: "import-start" }),
  );
  return picture;
}
