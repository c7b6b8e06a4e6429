// The rules. The outpost is at the origin, and y points down as on the canvas.

import { aim, Collider, Missile, Path, sweep } from "leadshot";
import { Escort } from "./escort.js";

/** @import { Aim, Vector } from "leadshot" */
/** @typedef {{ position: Vector, velocity: Vector }} Mover */
/** @typedef {Mover & { path: Path, age: number, health: number }} Raider */

export const TICK = 1 / 60;
export const ARENA = 400;
export const OUTPOST = 26;
export const RAIDER = 11;
const SHOT_SPEED = 330;
const TURN_RATE = 3;
const RELOAD = 0.45;
const MAX_MISSILES = 3;
const ORIGIN = { x: 0, y: 0 };

/** @type {(a: Vector, b: Vector) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(mover: Mover) => Vector} */
const next = ({ position, velocity }) => ({
  x: position.x + velocity.x * TICK,
  y: position.y + velocity.y * TICK,
});

export class Game {
  wave = 0;
  score = 0;
  shields = 5;
  stock = MAX_MISSILES;
  facing = -Math.PI / 2;
  /** @type {Vector} The turret and new missiles go for the raider nearest to this. */
  focus = ORIGIN;
  /** @type {Aim | undefined} */
  lead;
  /** @type {Raider[]} */
  raiders = [];
  /** @type {Mover[]} */
  bullets = [];
  /** @type {{ missile: Missile, target: Raider | undefined, trail: Vector[] }[]} */
  missiles = [];
  /** @type {{ position: Vector, age: number }[]} */
  blasts = [];
  escort = new Escort(OUTPOST, RAIDER);
  #reload = 0;
  #bullet = new Collider([{ kind: "sphere", center: ORIGIN, radius: 2 }]);
  #hull = new Collider([{ kind: "sphere", center: ORIGIN, radius: RAIDER }]);

  step() {
    if (this.shields === 0) return;
    if (this.raiders.length === 0) this.#sendWave();
    for (const raider of this.raiders) {
      const [from, to] = [raider.position, raider.path.at(raider.age + TICK)];
      raider.velocity = { x: (to.x - from.x) / TICK, y: (to.y - from.y) / TICK };
    }
    this.#runTurret();
    this.escort.step(this.raiders);
    this.bullets = this.bullets.filter((bullet) => this.#flyBullet(bullet));
    this.missiles = this.missiles.filter((flight) => this.#flyMissile(flight));
    this.raiders = this.raiders.filter((raider) => this.#flyRaider(raider));
    for (const blast of this.blasts) blast.age += TICK;
    this.blasts = this.blasts.filter((blast) => blast.age < 0.5);
  }

  launch() {
    if (this.stock < 1) return;
    this.stock -= 1;
    const missile = new Missile({ position: ORIGIN, heading: this.facing + Math.PI, airframe: { fuel: 6 } });
    this.missiles.push({ missile, target: this.#chosen(), trail: [] });
  }

  #chosen() {
    return this.raiders.toSorted(
      (a, b) => distance(a.position, this.focus) - distance(b.position, this.focus),
    )[0];
  }

  /** Each raider weaves along a spiral, from outside the arena. */
  #sendWave() {
    this.wave += 1;
    this.stock = MAX_MISSILES;
    for (let index = 0; index < 3 + 2 * this.wave; index++) {
      const radius = `(${ARENA + 20 + 25 * index} - ${34 + 5 * this.wave}t)`;
      const angle = `${this.wave + 2.4 * index} ${index % 2 ? "+" : "-"} 0.16t + 0.08 sin(2t + ${index})`;
      const path = new Path({
        kind: "formula",
        x: `${radius} * cos(${angle})`,
        y: `${radius} * sin(${angle})`,
      });
      this.raiders.push({ path, age: 0, health: 2, position: path.at(0), velocity: ORIGIN });
    }
  }

  #runTurret() {
    this.#reload = Math.max(0, this.#reload - TICK);
    const target = this.#chosen();
    this.lead =
      target &&
      aim({
        shooter: { position: ORIGIN, facing: this.facing, turnRate: TURN_RATE },
        target: target.path,
        pathTime: target.age,
        shot: { speed: SHOT_SPEED },
        horizon: 2,
      });
    if (!this.lead?.hit) return;

    const { direction, fireTime, point } = this.lead;
    const turn = Math.atan2(direction.y, direction.x) - this.facing;
    const shortest = Math.atan2(Math.sin(turn), Math.cos(turn));
    this.facing += Math.max(-TURN_RATE * TICK, Math.min(TURN_RATE * TICK, shortest));
    if (fireTime > TICK || this.#reload > 0 || distance(point, ORIGIN) > ARENA) return;
    this.#reload = RELOAD;
    this.bullets.push({
      position: ORIGIN,
      velocity: { x: direction.x * SHOT_SPEED, y: direction.y * SHOT_SPEED },
    });
  }

  /** @param {Mover} bullet */
  #flyBullet(bullet) {
    const a = { ...bullet, parts: this.#bullet };
    const struck = this.raiders.find(({ position, velocity }) =>
      sweep({ a, b: { position, velocity, parts: this.#hull }, horizon: TICK }),
    );
    if (struck) struck.health -= 1;
    bullet.position = next(bullet);
    return !struck && distance(bullet.position, ORIGIN) < ARENA;
  }

  /** @param {Game["missiles"][number]} flight */
  #flyMissile(flight) {
    if (!flight.target || flight.target.health <= 0) flight.target = this.#chosen();
    const { missile, target } = flight;
    const disc = target ? { position: target.position, velocity: target.velocity, radius: RAIDER } : null;
    const { status, position } = missile.step(disc, TICK);
    flight.trail = [...flight.trail.slice(-30), position];
    if (status === "flying") return true;
    if (status === "hit" && target) target.health = 0;
    missile.free();
    return false;
  }

  /** @param {Raider} raider */
  #flyRaider(raider) {
    raider.age += TICK;
    raider.position = next(raider);
    if (raider.health <= 0) this.score += 1;
    else if (distance(raider.position, ORIGIN) < OUTPOST + RAIDER)
      this.shields = Math.max(0, this.shields - 1);
    else return true;
    raider.health = 0;
    raider.path.free();
    this.blasts.push({ position: raider.position, age: 0 });
    return false;
  }
}
