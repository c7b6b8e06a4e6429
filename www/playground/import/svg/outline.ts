// Each basic shape as path data, starting and turning as SVG specifies.

export const SHAPES = ["path", "polyline", "polygon", "line", "circle", "ellipse", "rect"];

/** `measured` is the browser's copy of the shape, which knows what `10mm` and `50%` come to. */
export function outlineOf(shape: Element, measured: SVGElement): string {
  const length = (name: string, otherwise = 0): number => {
    const text = shape.getAttribute(name);
    if (!text || text === "auto") return otherwise;
    if (Number.isFinite(Number(text))) return Number(text);
    return Number((Reflect.get(measured, name) as SVGAnimatedLength).baseVal.value.toPrecision(7));
  };
  const radii = (): [number, number] => [length("rx", length("ry")), length("ry", length("rx"))];
  const points = shape.getAttribute("points")?.trim();
  switch (shape.localName) {
    case "polyline":
      return points ? `M${points}` : "";
    case "polygon":
      return points ? `M${points}Z` : "";
    case "line":
      return `M${length("x1")} ${length("y1")} ${length("x2")} ${length("y2")}`;
    case "circle":
      return ellipse(length("cx"), length("cy"), length("r"), length("r"));
    case "ellipse":
      return ellipse(length("cx"), length("cy"), ...radii());
    case "rect":
      return rectangle(length("x"), length("y"), length("width"), length("height"), ...radii());
    default:
      return shape.getAttribute("d") ?? "";
  }
}

function ellipse(x: number, y: number, rx: number, ry: number): string {
  if (rx <= 0 || ry <= 0) return "";
  const arc = `A${rx} ${ry} 0 0 1`;
  return `M${x + rx} ${y}${arc} ${x} ${y + ry}${arc} ${x - rx} ${y}${arc} ${x} ${y - ry}${arc} ${x + rx} ${y}Z`;
}

function rectangle(x: number, y: number, width: number, height: number, ...radii: [number, number]): string {
  if (width <= 0 || height <= 0) return "";
  const [right, bottom] = [x + width, y + height];
  const [rx, ry] = [Math.min(radii[0], width / 2), Math.min(radii[1], height / 2)];
  if (rx <= 0 || ry <= 0) return `M${x} ${y}H${right}V${bottom}H${x}Z`;
  const arc = `A${rx} ${ry} 0 0 1`;
  return (
    `M${x + rx} ${y}H${right - rx}${arc} ${right} ${y + ry}V${bottom - ry}${arc} ${right - rx} ${bottom}` +
    `H${x + rx}${arc} ${x} ${bottom - ry}V${y + ry}${arc} ${x + rx} ${y}Z`
  );
}
