// Two fighters with inertia that guard the outpost. They fly in a world, into which the raiders are mirrored.

import { World } from "leadshot";

/** @import { Entity, Id, PilotControls, Vector } from "leadshot" */
/** @typedef {{ position: Vector, velocity: Vector, health: number }} Raider What the escort needs of one. */

/** What a fighter's bullet takes from a raider. */
const DAMAGE = 0.125;

/** @type {(radius: number) => [{ kind: "sphere", center: [0, 0], radius: number }]} */
const disc = (radius) => [{ kind: "sphere", center: [0, 0], radius }];

export class Escort {
  #world = new World();
  /** @type {Map<Raider, Id>} */
  #mirrored = new Map();
  /** @type {Id[]} */
  #fighters;
  #raiderHull;

  /**
   * @param {number} outpostRadius
   * @param {number} raiderRadius
   */
  constructor(outpostRadius, raiderRadius) {
    this.#raiderHull = disc(raiderRadius);
    // The game has its own rules for touches, so the world only reports them.
    this.#world.addBody({ position: [0, 0], parts: disc(outpostRadius), touchDamage: 0 });
    this.#fighters = [-90, 90].map((x) =>
      this.#world.addShip({
        position: [x, 0],
        heading: x < 0 ? Math.PI : 0,
        parts: disc(8),
        engine: { maxSpeed: 110, acceleration: 140, turnRate: 5, inertia: true, strafe: 30 },
        guns: [-5, 5].map((y) => ({ position: [0, y], speed: 380, range: 170, reload: 0.9, inherit: true })),
        pilot: { kind: "aggressive", range: 260 },
        team: "outpost",
        touchDamage: 0,
      }),
    );
  }

  /** @param {Raider[]} raiders */
  step(raiders) {
    for (const [raider, id] of this.#mirrored) {
      if (raiders.includes(raider)) continue;
      this.#world.remove(id);
      this.#mirrored.delete(raider);
    }
    for (const raider of raiders) {
      const { position, velocity } = raider;
      const id =
        this.#mirrored.get(raider) ??
        this.#world.addBody({ position, parts: this.#raiderHull, team: "raiders", touchDamage: 0 });
      this.#mirrored.set(raider, id);
      this.#world.set(id, { position, velocity });
    }
    for (const event of this.#world.step()) {
      if (event.kind !== "hit") continue;
      const struck = raiders.find((raider) => this.#mirrored.get(raider) === event.target);
      if (struck) struck.health -= DAMAGE;
    }
  }

  /** @returns {(Entity & PilotControls)[]} */
  get fighters() {
    return this.#fighters.map((id) => ({ ...this.#world.get(id), ...this.#world.controls(id) }));
  }

  get bullets() {
    return this.#world.entities().filter(({ kind }) => kind === "bullet");
  }
}
