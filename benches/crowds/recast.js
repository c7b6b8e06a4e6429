// The same crowd in Recast's Detour. Its defaults are in metres, so a unit is scaled to a radius of half a metre.

import { Crowd } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import { TICKS_A_SECOND } from "./measure.js";

/** @typedef {import("./levels.js").Level} Level @typedef {{ x: number, z: number }} Place */

const RADIUS = 0.5;
/** The navmesh's cells divide the radius, so that walls are kept off by just that much. */
const CELLS_A_RADIUS = 2;
/** Avoidance and separation are on by default, but the package gives separation no weight until it is set. */
const SEPARATION = 2;
/** A pair overlaps once it is 1% nearer than touching. */
const OVERLAP = 0.99 * 2 * RADIUS;

/** A floor with each wall as a slab over it, too low to walk under. @param {Level} level @param {number} scale */
function navMeshOf({ size, walls }, scale) {
  const slabs = [[0, 0, ...size], ...walls];
  const positions = slabs.flatMap(([left = 0, top = 0, right = 0, bottom = 0], index) => {
    // A slab that ended exactly on a cell's edge would fill the next cell too.
    const [x0, z0] = [left * scale + 1e-3, top * scale + 1e-3];
    const [x1, z1] = [right * scale - 1e-3, bottom * scale - 1e-3];
    const y = index === 0 ? 0 : 1;
    return [x0, y, z0, x0, y, z1, x1, y, z1, x1, y, z0];
  });
  // The floor faces up. The walls face down, so that nothing can walk on them.
  const indices = slabs.flatMap((_, index) =>
    (index === 0 ? [0, 1, 2, 0, 2, 3] : [2, 1, 0, 3, 2, 0]).map((corner) => 4 * index + corner),
  );
  const config = { cs: RADIUS / CELLS_A_RADIUS, ch: 0.2, walkableRadius: CELLS_A_RADIUS, walkableHeight: 10 };
  const built = generateSoloNavMesh(positions, indices, config);
  if (!built.success) throw new Error(`Recast could not build its navmesh: ${built.error}`);
  return built.navMesh;
}

/** Adds the pairs that overlap, found by sweeping along x. @param {Place[]} places @param {Set<number>} pairs */
function noteOverlaps(places, pairs) {
  const sorted = places.map(({ x, z }, index) => ({ x, z, index })).sort((a, b) => a.x - b.x);
  sorted.forEach((a, rank) => {
    for (let next = rank + 1, b = sorted[next]; b && b.x - a.x < OVERLAP; b = sorted[++next]) {
      if (Math.hypot(b.x - a.x, b.z - a.z) < OVERLAP) {
        pairs.add(Math.min(a.index, b.index) * places.length + Math.max(a.index, b.index));
      }
    }
  });
}

/**
 * An agent has arrived once it has been within its radius of its goal. Its contacts are the pairs that ever overlap.
 * @param {Level} level @param {import("./ours.js").Unit} unit @returns {import("./measure.js").Crowd}
 */
export function recastCrowd(level, { radius, maxSpeed, acceleration }) {
  const scale = RADIUS / radius;
  /** @param {import("./levels.js").Point} point */
  const place = ([x, y]) => ({ x: x * scale, y: 0, z: y * scale });
  const navMesh = navMeshOf(level, scale);
  const crowd = new Crowd(navMesh, { maxAgents: level.trips.length, maxAgentRadius: RADIUS });
  const settings = { radius: RADIUS, maxSpeed: maxSpeed * scale, maxAcceleration: acceleration * scale };
  const agents = level.trips.map(({ from, to }) => {
    const agent = crowd.addAgent(place(from), { ...settings, separationWeight: SEPARATION });
    if (!agent.requestMoveTarget(place(to))) throw new Error(`Recast refused the goal ${to}.`);
    return agent;
  });
  const goals = level.trips.map(({ to }) => place(to));
  const [arrived, pairs] = [new Set(), new Set()];
  return {
    step: () => crowd.update(1 / TICKS_A_SECOND),
    arrived() {
      const places = agents.map((agent) => agent.position());
      noteOverlaps(places, pairs);
      places.forEach(({ x, z }, index) => {
        const goal = goals[index];
        if (goal && Math.hypot(goal.x - x, goal.z - z) <= RADIUS) arrived.add(index);
      });
      return arrived.size;
    },
    isStill: () =>
      agents.every((agent) => Math.hypot(...Object.values(agent.velocity())) < 1e-3 * settings.maxSpeed),
    contacts: () => pairs.size,
    free() {
      crowd.destroy();
      navMesh.destroy();
    },
  };
}
