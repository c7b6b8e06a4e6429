// The rules. The world flies, avoids, aims, shoots and keeps the health of everything.

import { aim, Collider, World } from "leadshot";
import { MathUtils, Vector3 } from "three";
import { CARRIER, FRIEND, MISSILE, RAIDER, ROCKS } from "./shapes.js";

/** @import { Aim, Controls, Entity, Hardpoint, Id, ShipOptions, Vector, WorldEvent } from "leadshot" */
/** @import { BufferGeometry } from "three" */
/** @typedef {Entity & Required<Pick<Entity, "direction" | "rotation">>} Entity3D */

export const HEALTH = { player: 50, wingman: 30, raider: 3, carrier: 240 };
const ENGINE = { maxSpeed: 110, acceleration: 70, turnRate: 1.3, rollRate: 2.6 };
const CANNON = { speed: 520, range: 600, reload: 0.13, inherit: true };
/** How many seconds a bullet of the cannon lasts. */
export const BULLET_LIFE = CANNON.range / CANNON.speed;
const FLAK = { speed: 240, range: 480, reload: 1.8, turnRate: 0.8 };
/** @type {Hardpoint[]} Each is blind below its own deck. */
const TURRETS = [1, -1].flatMap((side) =>
  [
    [70, 0, 16 * side],
    [-70, 105, 18 * side],
    [-70, -105, 18 * side],
  ].map((position) => ({ ...FLAK, position, up: [0, 0, side], elevation: [0, 1.4] })),
);

/** @type {(vector: Vector) => Vector3} */
export const vector = ({ x, y, z }) => new Vector3(x, y, z);

/** @type {(geometry: BufferGeometry) => Collider} The very triangles that are drawn. */
const colliderOf = (geometry) =>
  new Collider([
    { kind: "mesh", positions: geometry.getAttribute("position").array, indices: geometry.index?.array },
  ]);

export class Battle {
  world = new World({ dimensions: 3 });
  /** @type {Map<Id, BufferGeometry>} */
  shapes = new Map();
  /** @type {"won" | "lost" | undefined} */
  outcome;
  missiles = 6;
  kills = 0;
  inFormation = false;
  /** In seconds. */
  #nextSortie = 15;

  constructor() {
    const start = { direction: [1, 0, 0], speed: 66, team: "blue" };
    this.player = this.#addFighter(FRIEND, {
      ...start,
      position: [-1500, 0, 0],
      health: HEALTH.player,
      gun: CANNON,
      pilot: { kind: "player" },
    });
    this.wingmen = [28, -28].map((y) =>
      this.#addFighter(FRIEND, {
        ...start,
        position: [-1510, y, 0],
        health: HEALTH.wingman,
        engine: { maxSpeed: 140, acceleration: 200, turnRate: 4 },
        gun: { ...CANNON, range: 350, reload: 1, damage: 0.5 },
      }),
    );
    this.commandWing();

    this.carrier = this.world.addShip({
      position: [0, 120, 40],
      direction: [-0.5, -1, 0],
      up: [-0.4, 0, 1],
      parts: colliderOf(CARRIER),
      engine: { maxSpeed: 5, acceleration: 1, turnRate: 0.04 },
      guns: TURRETS,
      health: HEALTH.carrier,
      pilot: {
        kind: "trader",
        route: [
          [-150, -200, 40],
          [0, 200, 40],
        ],
        avoidance: "none",
      },
      team: "red",
    });
    this.shapes.set(this.carrier, CARRIER);
    for (const y of [-160, -30, 220]) this.#addRaider(new Vector3(-700, y, -20));
    this.#addRocks();
  }

  /** @param {Id} id */
  get(id) {
    return /** @type {Entity3D} */ (this.world.get(id));
  }

  entities() {
    return /** @type {Entity3D[]} */ (this.world.entities());
  }

  /**
   * @param {number} seconds
   * @param {Controls & { speed: number }} stick With the speed to hold, as a share of the top speed.
   * @returns {WorldEvent[]}
   */
  advance(seconds, { speed, ...stick }) {
    if (!this.outcome) {
      const lacking = speed * ENGINE.maxSpeed - vector(this.get(this.player).velocity).length();
      this.world.control(this.player, { ...stick, throttle: MathUtils.clamp(lacking / 20, -1, 1) });
      if (this.world.tick / 60 > this.#nextSortie) this.#sortie();
    }
    const events = this.world.advance(seconds);
    for (const event of events) {
      if (event.kind !== "destroyed" || this.outcome) continue;
      if (this.shapes.get(event.id) === RAIDER) this.kills += 1;
      if (event.id === this.player) this.outcome = "lost";
      if (event.id === this.carrier) this.outcome = "won";
    }
    if (this.outcome && this.get(this.player).alive) this.world.control(this.player, {});
    return events;
  }

  /** @returns {{ target: Entity, lead: Aim } | undefined} The enemy that is nearest to being shot at. */
  lock() {
    const { position, velocity, direction } = this.get(this.player);
    /** @param {Aim} lead */
    const cost = (lead) => vector(direction).angleTo(vector(lead.direction)) + 0.2 * lead.time;
    return this.enemies()
      .map((target) => ({
        target,
        lead: aim({
          shooter: { position, velocity },
          target: { kind: "linear", position: target.position, velocity: target.velocity },
          shot: { speed: CANNON.speed },
        }),
      }))
      .sort((a, b) => cost(a.lead) - cost(b.lead))[0];
  }

  enemies() {
    return this.entities().filter(({ kind, team }) => team === "red" && kind !== "bullet");
  }

  fireMissile() {
    const target = this.lock()?.target;
    if (!target || this.missiles === 0) return;
    this.missiles -= 1;
    this.#launch(this.player, target.id, { damage: 15, radius: 0, cruiseSpeed: 200, turnRate: 2.5 });
  }

  /** Calls the wingmen into formation, or frees them. With no orders, an aggressive pilot attacks. */
  commandWing() {
    this.inFormation = !this.inFormation;
    for (const [index, id] of this.wingmen.entries()) {
      if (!this.get(id).alive) continue;
      const offset = [-10, index ? -28 : 28, 0];
      this.world.order(id, this.inFormation ? [{ kind: "follow", target: this.player, offset }] : []);
    }
  }

  /** The carrier fires a missile, and replaces a raider. */
  #sortie() {
    this.#nextSortie += 12;
    const { position, rotation, radius } = this.get(this.carrier);
    const berth = new Vector3(0, 0, -radius - 30).applyQuaternion(rotation).add(vector(position));
    if (this.enemies().length < 4) this.#addRaider(berth);
    this.#launch(this.carrier, this.player, { damage: 5, radius: 4, cruiseSpeed: 90, turnRate: 0.9 });
  }

  /**
   * @param {Id} launcher
   * @param {Id} target
   * @param {{ damage: number, radius: number, cruiseSpeed: number, turnRate: number }} warhead With a radius, it can be shot down.
   */
  #launch(launcher, target, { damage, radius, ...airframe }) {
    const { position, direction, velocity, team } = this.get(launcher);
    const speed = vector(velocity).length();
    const missile = { position, direction, speed, airframe, damage, radius, team, launcher, target };
    this.shapes.set(this.world.addMissile(missile), MISSILE);
  }

  /** @param {Vector3} position */
  #addRaider(position) {
    this.#addFighter(RAIDER, {
      position,
      direction: [-1, 0, 0],
      health: HEALTH.raider,
      engine: { ...ENGINE, maxSpeed: 90, turnRate: 1.8, inertia: true },
      gun: { speed: 300, range: 350, reload: 0.7 },
      team: "red",
    });
  }

  /** @type {(shape: BufferGeometry, options: Partial<ShipOptions> & Pick<ShipOptions, "position">) => Id} */
  #addFighter(shape, options) {
    const id = this.world.addShip({
      parts: [{ kind: "sphere", center: [0, 0, 0], radius: 7 }],
      engine: ENGINE,
      pilot: { kind: "aggressive" },
      touchDamage: 3,
      ...options,
    });
    this.shapes.set(id, shape);
    return id;
  }

  /** A belt round the carrier. */
  #addRocks() {
    for (const [size, shape] of ROCKS.entries()) {
      const parts = colliderOf(shape);
      for (let index = size; index < 70; index += ROCKS.length) {
        const [angle, distance] = [2.4 * index, 480 + 12 * index];
        const id = this.world.addBody({
          position: [distance * Math.cos(angle), distance * Math.sin(angle), 230 * Math.sin(1.7 * index)],
          angularVelocity: new Vector3(Math.sin(index), Math.cos(index), 0.5).setLength(0.7 / (1 + size)),
          parts,
          solid: true,
          touchDamage: 4,
        });
        this.shapes.set(id, shape);
      }
    }
  }
}
