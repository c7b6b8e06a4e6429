// Asks the browser which of a drawing's shapes are shown, and where they are.

import type { Bounds } from "../geometry";
import { quote } from "../path";
import { copyDrawing, copyStyleSheets } from "./copy";
import { parseDrawing } from "./parse";
import { type Stroke, significant, strokesOf } from "./strokes";

export interface Shape {
  name: string;
  /** The ids and classes of the shape and the groups round it. */
  labels: string;
  strokes: Stroke[];
  /** To the drawing's own units. */
  matrix: DOMMatrix;
  isPainted: boolean;
  isRectangle: boolean;
}

export interface Drawing {
  shapes: Shape[];
  /** The `viewBox`, if there is one. */
  page?: Omit<Bounds, "size"> | undefined;
}

/** The element and then the groups round it. */
function lineageOf(node: Element | null): Element[] {
  return node ? [node, ...lineageOf(node.parentElement)] : [];
}

function isShown(shape: Element): boolean {
  const styles = lineageOf(shape).map((node) => getComputedStyle(node));
  return (
    styles[0]?.visibility === "visible" &&
    styles.every(({ display, opacity }) => display !== "none" && opacity !== "0")
  );
}

function isPainted(shape: Element): boolean {
  const { fill, fillOpacity, stroke, strokeOpacity, strokeWidth } = getComputedStyle(shape);
  const shows = (paint: string, opacity: string) => !/^none$|^rgba.*, 0\)$/.test(paint) && opacity !== "0";
  return (
    (shows(stroke, strokeOpacity) && Number.parseFloat(strokeWidth) !== 0) ||
    (shows(fill, fillOpacity) && shape.localName !== "line")
  );
}

function describeShape(shape: SVGGeometryElement, outline: string, fromScreen: DOMMatrix): Shape {
  // A transform about the shape's own box needs its outline.
  if (getComputedStyle(shape).transformBox !== "view-box") {
    shape.setAttribute(shape.localName === "path" ? "d" : "points", outline);
  }
  const lineage = lineageOf(shape);
  const named = lineage.slice(0, -1).find(({ id }) => id);
  const { a, b, c, d, e, f } = fromScreen.multiply(shape.getScreenCTM() ?? undefined);
  return {
    name: `the <${shape.localName}>${named ? `${named === shape ? "" : " in"} ${quote(named.id)}` : ""}`,
    labels: lineage.map(({ id, classList }) => `${id} ${classList}`).join(" "),
    strokes: strokesOf(shape, outline),
    matrix: new DOMMatrix([a, b, c, d, e, f].map(significant)),
    isPainted: isPainted(shape),
    isRectangle: shape instanceof SVGRectElement,
  };
}

export function layOut(markup: string): Drawing {
  const root = parseDrawing(markup);
  const { stage, shapes } = copyDrawing(root);
  const { x, y, width, height } = stage.viewBox.baseVal ?? new DOMRect();
  const page = width > 0 ? { left: x, right: x + width, low: y, high: y + height } : undefined;
  // Without the viewBox, one of the drawing's units is one pixel.
  stage.removeAttribute("viewBox");
  if (page) {
    stage.setAttribute("width", String(width));
    stage.setAttribute("height", String(height));
  }
  stage.style.cssText += "display: block !important; transform: none !important";
  const host = document.createElement("div");
  host.style.cssText = "all: initial; position: fixed; top: 0; left: 0";
  const shadow = host.attachShadow({ mode: "closed" });
  shadow.adoptedStyleSheets = copyStyleSheets(root);
  shadow.append(stage);
  document.body.append(host);
  try {
    const fromScreen = DOMMatrix.fromMatrix(stage.getScreenCTM() ?? undefined).inverse();
    const shown = shapes.filter(({ copy }) => isShown(copy));
    return { shapes: shown.map(({ copy, outline }) => describeShape(copy, outline, fromScreen)), page };
  } finally {
    host.remove();
  }
}
