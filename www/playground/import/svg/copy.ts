// Copies only a drawing's geometry and visibility, so that the browser can lay it out with nothing to run or fetch.

import { refuse } from "../path";
import { svgElement } from "./element";

const words = (text: string) => text.split(" ");
const SHAPES = words("path polyline polygon line circle ellipse rect");
const GROUPS = words("svg g a switch use");
const ATTRIBUTES = words("id class viewBox preserveAspectRatio x y width height x1 y1 x2 y2");
/** These may be attributes or styles. */
const PROPERTIES = words(
  "transform transform-origin transform-box cx cy r rx ry " +
    "display visibility opacity fill fill-opacity stroke stroke-opacity stroke-width",
);
/** `<use>` can multiply a small file without end, so these two limits count every repeat. */
const MOST_ELEMENTS = 20_000;
const MOST_CHARACTERS = 8_000_000;

/** Leaves out what could name an address. Of a gradient or a pattern, it only matters that it paints. */
function harmless(property: string, value: string): string {
  if (/^[\w\s#.,%()/+-]*$/.test(value) && !/url|var/i.test(value)) return value;
  return property === "fill" || property === "stroke" ? "black" : "";
}

function harmlessStyle(style: CSSStyleDeclaration): string {
  return PROPERTIES.map((property) => {
    const value = harmless(property, style.getPropertyValue(property));
    return value && `${property}: ${value}${style.getPropertyPriority(property) && " !important"};`;
  }).join("");
}

export function copyStyleSheets(root: Element): CSSStyleSheet[] {
  return [...root.querySelectorAll("style")].map(({ textContent }) => {
    // A constructed sheet ignores `@import`, and fetches nothing until it is adopted.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(textContent ?? "");
    const rules = [...sheet.cssRules].filter((rule) => rule instanceof CSSStyleRule);
    sheet.replaceSync(
      rules.map(({ selectorText, style }) => `${selectorText}{${harmlessStyle(style)}}`).join(""),
    );
    return sheet;
  });
}

function copyAttributes(source: Element, copy: Element, names: string[]): void {
  for (const name of names) {
    const value = source.getAttribute(name) ?? "";
    const kept = PROPERTIES.includes(name) ? harmless(name, value) : value;
    if (kept && kept !== "auto") copy.setAttribute(name, kept);
  }
}

function copyOf(source: Element, tag: string): SVGElement {
  const copy = svgElement(tag as "g");
  copyAttributes(source, copy, [...ATTRIBUTES, ...PROPERTIES]);
  copy.style.cssText = source.getAttribute("style") ?? "";
  copy.style.cssText = harmlessStyle(copy.style);
  return copy;
}

export interface Copy {
  stage: SVGSVGElement;
  /** Outlines are left off the copies, since the browser would parse each again and log its faults. */
  shapes: { copy: SVGGeometryElement; outline: string }[];
}

/** Scripts cannot reach what a `<use>` shows, so it becomes a group that holds a copy. */
export function copyDrawing(root: Element): Copy {
  const shapes: Copy["shapes"] = [];
  let [elements, characters] = [0, 0];
  const add = (source: Element, parent: Element, uses: Element[], isUsed = false): Element | undefined => {
    const outline = source.getAttribute("d") ?? source.getAttribute("points") ?? "";
    characters += outline.length;
    if (++elements > MOST_ELEMENTS || characters > MOST_CHARACTERS) {
      refuse("This drawing is over the limit of 20,000 parts or 8 MB. Save the path in a file of its own.");
    }
    const tag = source.localName === "symbol" && isUsed ? "svg" : source.localName;
    const isShape = SHAPES.includes(tag);
    if (!(isShape || GROUPS.includes(tag)) || uses.includes(source)) return undefined;
    const copy = parent.appendChild(copyOf(source, isShape || tag === "svg" ? tag : "g"));
    if (isShape) shapes.push({ copy: copy as SVGGeometryElement, outline });
    else if (tag === "use") {
      const address = source.getAttribute("href") ?? source.getAttribute("xlink:href");
      const used = address?.startsWith("#") && root.ownerDocument.getElementById(address.slice(1));
      const offset = copy.appendChild(svgElement("svg"));
      copyAttributes(source, offset, ["x", "y"]);
      const instance = used && add(used, offset, [...uses, source], true);
      if (instance instanceof SVGSVGElement) copyAttributes(source, instance, ["width", "height"]);
    } else for (const child of source.children) add(child, copy, uses);
    return copy;
  };
  const stage = copyOf(root, "svg") as SVGSVGElement;
  for (const child of root.children) add(child, stage, []);
  return { stage, shapes };
}
