// Finds a drawing's visible shapes and where they are. The drawing stays in an inert document. The browser
// lays out a copy that has only geometry, so nothing in it can run or be fetched.

import { quote, refuse } from "../path";
import { svgElement } from "./element";
import { outlineOf, SHAPES } from "./outline";

export interface Shape {
  name: string;
  data: string;
  /** a to f, as in SVG's `matrix()`. */
  matrix: number[];
}

const GROUPS = ["svg", "g", "a", "switch", "use"];
const GEOMETRY =
  "transform transform-origin viewBox preserveAspectRatio x y width height cx cy r rx ry x1 y1 x2 y2".split(
    " ",
  );
const PLACEMENT = ["transform", "transform-origin", "transform-box"];
/** `<use>` can multiply a small file without end. */
const MOST_ELEMENTS = 20_000;

function parse(markup: string): Element {
  // A snippet may be several elements, lack its last slash, or use an editor's prefixes without their namespaces.
  const isSnippet = !/<(\w+:)?svg[\s>]/.test(markup);
  const closed = markup.includes("</") ? markup : markup.replace(/\/?>/g, "/>");
  const xml = isSnippet ? `<svg>${closed.replace(/\s\w+:[\w-]+="[^"]*"/g, "")}</svg>` : markup;
  const drawing = new DOMParser().parseFromString(xml, "image/svg+xml");
  const error = drawing.querySelector("parsererror");
  if (error) {
    const reason = (error.querySelector("div") ?? error).textContent?.trim().split("\n")[0];
    refuse(`This SVG is damaged or cut off (${reason}). Copy the whole of it, or export it again.`);
  }
  return drawing.querySelector("svg") ?? drawing.documentElement;
}

function styleOf(source: Element): CSSStyleDeclaration {
  const { style } = svgElement("g");
  style.cssText = source.getAttribute("style") ?? "";
  return style;
}

function copyOf(source: Element, tag: string): SVGGraphicsElement {
  const copy = svgElement(tag as "g");
  const style = styleOf(source);
  for (const name of GEOMETRY) {
    const value = source.getAttribute(name);
    if (value && value !== "auto") copy.setAttribute(name, value);
  }
  for (const name of PLACEMENT) copy.style.setProperty(name, style.getPropertyValue(name));
  // A transform about the shape's own box needs its outline.
  for (const name of copy.style.transformBox ? ["d", "points"] : []) {
    copy.setAttribute(name, source.getAttribute(name) ?? "");
  }
  return copy;
}

function copyShapes(root: Element, stage: SVGElement): [source: Element, copy: SVGGraphicsElement][] {
  const shapes: [Element, SVGGraphicsElement][] = [];
  let visited = 0;
  const visit = (source: Element, parent: SVGElement, users: Element[]): void => {
    if (++visited > MOST_ELEMENTS)
      refuse("This drawing has too many parts. Save the path in a file of its own.");
    const tag = source.localName === "symbol" && users.length > 0 ? "svg" : source.localName;
    const setting = (name: string) => styleOf(source).getPropertyValue(name) || source.getAttribute(name);
    if (![...SHAPES, ...GROUPS].includes(tag) || users.includes(source)) return;
    if (setting("display") === "none" || setting("visibility") === "hidden") return;
    const isShape = SHAPES.includes(tag);
    const copy = parent.appendChild(copyOf(source, isShape || tag === "svg" ? tag : "g"));
    if (isShape) shapes.push([source, copy]);
    else if (tag === "use") {
      const address = source.getAttribute("href") ?? source.getAttribute("xlink:href");
      const used = address?.startsWith("#") && root.ownerDocument.getElementById(address.slice(1));
      if (used) visit(used, copy.appendChild(copyOf(source, "svg")), [...users, source]);
    } else for (const child of source.children) visit(child, copy, users);
  };
  for (const child of root.children) visit(child, stage, []);
  return shapes;
}

export function findShapes(markup: string, notes: string[]): Shape[] {
  const root = parse(markup);
  if (
    [...root.querySelectorAll("style")].some(({ textContent }) => /transform|display/.test(textContent ?? ""))
  ) {
    notes.push("Its style sheet is not applied.");
  }
  // Without the root's viewBox, coordinates stay in the drawing's own units.
  const [, , width = root.getAttribute("width"), height = root.getAttribute("height")] =
    root.getAttribute("viewBox")?.match(/[^\s,]+/g) ?? [];
  const stage = svgElement("svg", { width: width ?? 300, height: height ?? 150 });
  const shapes = copyShapes(root, stage);
  const host = document.createElement("div");
  host.style.cssText = "all: initial; position: fixed; top: 0; left: 0; visibility: hidden";
  stage.style.display = "block";
  host.attachShadow({ mode: "closed" }).append(stage);
  document.body.append(host);
  try {
    const fromScreen = stage.getScreenCTM()?.inverse();
    return shapes.map(([source, copy]) => {
      const toScreen = copy.getScreenCTM();
      const { a, b, c, d, e, f } = (toScreen && fromScreen?.multiply(toScreen)) ?? new DOMMatrix();
      return {
        name: `the <${source.localName}>${source.id ? ` ${quote(source.id)}` : ""}`,
        data: outlineOf(source, copy),
        // Browsers read transforms in 32 bits, and the digits after these are noise.
        matrix: [a, b, c, d, e, f].map((entry) => Number(entry.toPrecision(7))),
      };
    });
  } finally {
    host.remove();
  }
}
