// Cuts a shape at its corners, and has the browser measure the curves between them.
// Browsers do not tell where a path's corners are, so svgpath lists its commands.

import svgpath from "svgpath";
import { quote, refuse } from "../path";
import { svgElement } from "./element";

export type Place = [x: number, y: number];

export interface Segment {
  to: Place;
  /** For a curve, makes the function from a fraction of its length to the place there. */
  measure?: () => (fraction: number) => Place;
}

/** What is drawn without lifting the pen. */
export interface Stroke {
  start: Place;
  segments: Segment[];
}

/** Browsers measure curves to a fixed tolerance, so each is measured at this size, from the origin. */
const MEASURING_SIZE = 1000;

/** Browsers keep 32 bits of a number, so the digits after these are noise. */
export const significant = (value: number) => Number(value.toPrecision(7));

/** `command` is absolute, and starts at `from`. */
function measureCurve(command: (string | number)[], from: Place, to: Place): (fraction: number) => Place {
  const places = command.slice(command[0] === "A" ? -2 : 1) as number[];
  const reach = Math.max(...places.map((value, index) => Math.abs(value - (from[index % 2] as number))));
  const scale = MEASURING_SIZE / reach;
  if (!(scale > 0 && scale < Infinity)) return () => to;
  const data = svgpath(`M${from} ${command.join(" ")}`)
    .translate(-from[0], -from[1])
    .scale(scale);
  const path = svgElement("path", { d: data.toString() });
  const length = path.getTotalLength();
  return (fraction) => {
    const { x, y } = path.getPointAtLength(fraction * length);
    return [from[0] + x / scale, from[1] + y / scale];
  };
}

function refuseData(data: string, error: string): never {
  const at = Number(/pos (\d+)/.exec(error)?.[1] ?? 0);
  const rest = data.slice(at, at + 12);
  const needs: [RegExp, string][] = [
    [/flag/, "a flag of 0 or 1"],
    [/command|`M`/, "a command such as M"],
    [/`09`/, "a number with no leading zero"],
  ];
  const wanted = needs.find(([cause]) => cause.test(error))?.[1] ?? "a number";
  return refuse(
    rest
      ? `The path data needs ${wanted} at character ${at + 1}, and has ${quote(rest)}. Correct it there.`
      : `The path data stops after ${quote(data.slice(-12))}, and needs ${wanted}. Copy the whole of it.`,
  );
}

export function strokesInData(data: string): Stroke[] {
  const path = svgpath(data.replaceAll("−", "-").replaceAll(",", " "));
  if (path.err) refuseData(data, path.err);
  const strokes: Stroke[] = [];
  path
    .abs()
    .unshort()
    .iterate((command, _, x, y) => {
      const end = command.slice(-2) as Place;
      if (command[0] === "M") return void strokes.push({ start: end, segments: [] });
      const { start, segments } = strokes.at(-1) as Stroke;
      if (command[0] === "H") segments.push({ to: [command[1], y] });
      else if (command[0] === "V") segments.push({ to: [x, command[1]] });
      else if (command[0] === "L") segments.push({ to: end });
      else if (command[0] === "Z") {
        segments.push({ to: start });
        strokes.push({ start, segments: [] });
      } else segments.push({ to: end, measure: () => measureCurve(command, [x, y], end) });
    });
  return strokes.filter(({ segments }) => segments.length > 0);
}

/** A rectangle, a circle or an ellipse as path data, starting and turning as SVG specifies. */
function boxOutline(shape: SVGGeometryElement): string {
  const box = shape.getBBox();
  if (!(box.width > 0 && box.height > 0)) return "";
  const [x, y, width, height] = [
    significant(box.x),
    significant(box.y),
    significant(box.width),
    significant(box.height),
  ];
  if (!(shape instanceof SVGRectElement)) {
    const [rx, ry] = [width / 2, height / 2];
    const arc = `a${rx} ${ry} 0 0 1`;
    return `M${x + width} ${y + ry}${arc} ${-rx} ${ry}${arc} ${-rx} ${-ry}${arc} ${rx} ${-ry}${arc} ${rx} ${ry}Z`;
  }
  const radius = (own: "rx" | "ry", other: "rx" | "ry") =>
    significant(shape[shape.hasAttribute(own) ? own : other].baseVal.value);
  const [rx, ry] = [Math.min(radius("rx", "ry"), width / 2), Math.min(radius("ry", "rx"), height / 2)];
  if (rx <= 0 || ry <= 0) return `M${x} ${y}h${width}v${height}H${x}Z`;
  const [arc, across, down] = [`a${rx} ${ry} 0 0 1`, width - 2 * rx, height - 2 * ry];
  return (
    `M${x + rx} ${y}h${across}${arc} ${rx} ${ry}v${down}${arc} ${-rx} ${ry}` +
    `h${-across}${arc} ${-rx} ${-ry}v${-down}${arc} ${rx} ${-ry}Z`
  );
}

/** `outline` is the `d` or the `points` of a shape that has one. */
export function strokesOf(shape: SVGGeometryElement, outline: string): Stroke[] {
  if (shape instanceof SVGPathElement) return strokesInData(outline);
  if (shape instanceof SVGPolylineElement || shape instanceof SVGPolygonElement) {
    const points = outline.trim();
    return points ? strokesInData(`M${points}${shape instanceof SVGPolygonElement ? "Z" : ""}`) : [];
  }
  if (shape instanceof SVGLineElement) {
    const ends = [shape.x1, shape.y1, shape.x2, shape.y2];
    return strokesInData(`M${ends.map(({ baseVal }) => significant(baseVal.value))}`);
  }
  return strokesInData(boxOutline(shape));
}
