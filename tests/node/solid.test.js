// Solid bodies, through the package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "leadshot";
import { near } from "./support.js";

const wall = { position: [30, 0], parts: [{ kind: "box", center: [0, 0], halfSize: [10, 500] }] };

/** A player's ship that flies at a wall, at 45°. */
function approach(body) {
  const world = new World();
  world.addBody({ ...wall, ...body });
  const ship = world.addShip({
    position: [0, 0],
    heading: Math.PI / 4,
    speed: 60,
    parts: [{ kind: "sphere", center: [0, 0], radius: 10 }],
    engine: { maxSpeed: 60, acceleration: 40, turnRate: 1 },
    health: 5,
    pilot: { kind: "player" },
  });
  const kinds = world.step(120).map(({ kind }) => kind);
  return { world, kinds, ...world.get(ship) };
}

test("a player's ship slides along a solid body unharmed", () => {
  const { kinds, position, velocity, health } = approach({ solid: true });
  assert.deepEqual([kinds, health], [["collision"], 5]);
  near(position.x, 10, 1e-9);
  near(position.y, 120 * Math.SQRT1_2, 1e-9);
  near(velocity.x, 0, 1e-9);
  near(velocity.y, 60 * Math.SQRT1_2, 1e-9);
});

test("a solid body does its touchDamage once, and any other destroys", () => {
  assert.equal(approach({ solid: true, touchDamage: 2 }).health, 3);
  assert.deepEqual(approach({ solid: false }).kinds, ["collision", "destroyed"]);
});

test("a world that is restored in mid slide goes on identically", () => {
  const { world } = approach({ solid: true });
  const copy = World.restore(world.snapshot());
  assert.deepEqual([world.step(60), copy.step(60)], [[], []]);
  assert.equal(copy.hash(), world.hash());
});

test("solid must be true or false", () => {
  assert.throws(() => new World().addBody({ ...wall, solid: "yes" }), /solid/);
});
