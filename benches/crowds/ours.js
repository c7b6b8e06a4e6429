// A crowd of Leadshot's ships.

import { World } from "leadshot";

/**
 * @typedef {import("./levels.js").Level} Level
 * @typedef {{ radius: number, maxSpeed: number, acceleration: number, turnRate?: number }} Unit
 *   Without a `turnRate` it is a walker.
 */

/**
 * Each unit starts facing its goal, and has arrived when its job is done. Contacts are counted, and harm nothing.
 * @param {Pick<Level, "walls" | "trips">} level @param {Unit} unit
 * @param {{ gatherAt?: import("./levels.js").Point, isFragile?: boolean }} options With `gatherAt`, all go there
 *   as one group. With `isFragile`, a contact destroys.
 * @returns {import("./measure.js").Crowd}
 */
export function ourCrowd({ walls, trips }, { radius, ...engine }, { gatherAt, isFragile } = {}) {
  const world = new World();
  if (walls.length > 0) {
    const parts = walls.map(([left, top, right, bottom]) => ({
      kind: /** @type {const} */ ("box"),
      center: [(left + right) / 2, (top + bottom) / 2],
      halfSize: [(right - left) / 2, (bottom - top) / 2],
    }));
    world.addBody({ position: [0, 0], parts, solid: true });
  }
  const ids = trips.map(({ from, to }) =>
    world.addShip({
      position: from,
      heading: Math.atan2(to[1] - from[1], to[0] - from[0]),
      parts: [{ kind: "sphere", center: [0, 0], radius }],
      engine,
      pilot: { kind: "remote", orders: gatherAt ? [] : [{ kind: "fly", to }] },
      ...(isFragile ? {} : { touchDamage: 0 }),
    }),
  );
  if (gatherAt) world.order(ids, [{ kind: "fly", to: gatherAt }]);
  let [arrived, contacts] = [0, 0];
  return {
    step() {
      for (const { kind } of world.step()) {
        if (kind === "jobDone") arrived++;
        if (kind === "collision") contacts++;
      }
    },
    arrived: () => arrived,
    isStill: () =>
      world.entities().every(({ velocity: { x, y } }) => Math.hypot(x, y) < 1e-3 * engine.maxSpeed),
    contacts: () => contacts,
    free: () => world.free(),
  };
}
