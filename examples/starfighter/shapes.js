// The models. Each has its nose along +x and its top along +z, as Leadshot's ships do.

import { BoxGeometry, Color, CylinderGeometry, Float32BufferAttribute, IcosahedronGeometry } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

/** @import { BufferGeometry } from "three" */

const [PALE, STEEL, DARK, RED, BLUE] = ["#e3e9f5", "#8d96ad", "#39415a", "#f0483e", "#2f8bf5"];

/** @type {(length: number, width: number, height: number) => BufferGeometry} */
const box = (length, width, height) => new BoxGeometry(length, width, height);
/** @type {(length: number, back: number, front: number, sides?: number) => BufferGeometry} Along +x. */
const taper = (length, back, front, sides = 4) =>
  new CylinderGeometry(front, back, length, sides).rotateZ(-Math.PI / 2);

/** @type {(pieces: [colour: string, geometry: BufferGeometry][]) => BufferGeometry} */
const assemble = (pieces) =>
  mergeGeometries(
    pieces.map(([colour, geometry]) => {
      const colours = Array(geometry.getAttribute("position").count).fill(new Color(colour).toArray());
      return geometry.setAttribute("color", new Float32BufferAttribute(colours.flat(), 3));
    }),
  );

/** @type {(hull: string, trim: string, droop: number) => BufferGeometry} */
const fighter = (hull, trim, droop) =>
  assemble([
    [hull, taper(12, 1.6, 0.2).translate(2, 0, 0)],
    [DARK, taper(4, 0.9, 0.3).translate(0.5, 0, 1)],
    [DARK, taper(1.5, 0.9, 1.2, 8).translate(-4.5, 0, 0)],
    [hull, taper(6, 6.5, 0.8).scale(1, 1, 0.07).translate(-1, 0, 0)],
    [trim, taper(6, 2, 0).scale(1, 0.15, 1).rotateX(droop).translate(-1.5, 6.3, 0)],
    [trim, taper(6, 2, 0).scale(1, 0.15, 1).rotateX(-droop).translate(-1.5, -6.3, 0)],
  ]);

export const FRIEND = fighter(PALE, BLUE, -0.4);
export const RAIDER = fighter(RED, "#ffc078", 0.5);
export const MISSILE = assemble([[PALE, taper(5, 0.7, 0.2)]]);
export const TURRET = assemble([
  [RED, taper(9, 5, 3.5, 6)],
  [PALE, box(14, 1.5, 1.5).translate(9, 0, 0)],
]);
export const CARRIER = assemble([
  [
    STEEL,
    taper(300, 56, 14, 6)
      .rotateX(Math.PI / 2)
      .scale(1, 1, 0.5),
  ],
  [
    RED,
    taper(30, 14, 3, 6)
      .rotateX(Math.PI / 2)
      .scale(1, 1, 0.5)
      .translate(165, 0, 0),
  ],
  [DARK, box(130, 22, 52).translate(-70, 0, 0)],
  [STEEL, box(30, 14, 36).translate(-105, 0, 42)],
  [RED, box(22, 46, 8).translate(-100, 0, 62)],
  [DARK, box(60, 200, 6).translate(-85, 0, 0)],
  [STEEL, taper(130, 18, 12, 6).translate(-80, 105, 0)],
  [STEEL, taper(130, 18, 12, 6).translate(-80, -105, 0)],
  [RED, taper(30, 12, 3, 6).translate(0, 105, 0)],
  [RED, taper(30, 12, 3, 6).translate(0, -105, 0)],
  [DARK, taper(24, 22, 16, 8).translate(-160, 0, 0)],
]);

export const ROCKS = [12, 18, 26, 38, 55].map((radius) => {
  const geometry = new IcosahedronGeometry(radius, 1);
  const corners = geometry.getAttribute("position");
  for (let index = 0; index < corners.count; index++) {
    const [x, y, z] = [corners.getX(index), corners.getY(index), corners.getZ(index)];
    const lump = 1 + 0.18 * Math.sin((5 * x + 9 * y + 14 * z) / radius + radius);
    corners.setXYZ(index, 1.2 * lump * x, lump * y, 0.85 * lump * z);
  }
  return assemble([["#94826f", geometry]]);
});
