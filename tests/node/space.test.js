// Worlds in three dimensions, and the blocks of the manual's page on them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "leadshot";
import { Quaternion, Vector3 } from "three";
import { blocksOf, near, run } from "./support.js";

const block = blocksOf("space.md");
const ball = (radius) => [{ kind: "sphere", center: [0, 0, 0], radius }];
const engine = { maxSpeed: 60, acceleration: 40, turnRate: Math.PI, inertia: true, strafe: 15 };
const player = { position: [0, 0, 0], parts: ball(10), engine, pilot: { kind: "player" } };
const axis = (entity, ...own) => new Vector3(...own).applyQuaternion(entity.rotation);
const is = (actual, expected, within = 1e-9) => near(new Vector3(...expected).distanceTo(actual), 0, within);

test("the first example flies round the rock, and hits the buoy", async () => {
  const names = "events, position, direction, rotation";
  const { events, position, direction, rotation } = await run("docs/space.md", "Worlds in space", names);
  assert.deepEqual([...new Set(events.map(({ kind }) => kind))], ["jobDone", "shot", "hit"]);
  is(position, [0, 0, 600], 10);
  is(direction, axis({ rotation }, 1, 0, 0));
});

test("a ship faces by a direction, a rotation or a heading", () => {
  const world = new World({ dimensions: 3 });
  const rotation = new Quaternion().setFromAxisAngle(new Vector3(1, 1, 1).normalize(), (2 * Math.PI) / 3);
  for (const [facing, nose, top] of [
    [{ direction: [0, 0, -5], up: [0, 2, 1] }, [0, 0, -1], [0, 1, 0]],
    [{ direction: [-3, 0, 4] }, [-0.6, 0, 0.8], [0.8, 0, 0.6]],
    [{ rotation }, [0, 1, 0], [1, 0, 0]],
    [{ heading: Math.PI / 2 }, [0, 1, 0], [0, 0, 1]],
  ]) {
    const ship = world.get(world.addShip({ ...player, ...facing }));
    is(ship.direction, nose);
    is(axis(ship, 0, 0, 1), top);
  }
  assert.throws(() => world.addShip({ ...player, direction: [0, 1, 0], up: [0, -2, 0] }), /up/);
  assert.throws(() => world.addShip({ ...player, direction: [0, 0, 0] }), /direction/);
});

test("each control acts the way that the manual says", () => {
  const after = (controls) => {
    const world = new World({ dimensions: 3 });
    const id = world.addShip({ ...player, direction: [1, 0, 0] });
    world.control(id, { throttle: 0, turn: 0, fire: false, ...controls });
    world.step(30);
    return world.get(id);
  };
  is(after({ turn: 1 }).direction, [0, 1, 0]);
  is(after({ pitch: 1 }).direction, [0, 0, 1]);
  is(axis(after({ roll: 1 }), 0, 0, 1), [0, -1, 0]);
  is(after({ strafe: 1 }).velocity, [0, 7.5, 0]);
  is(after({ lift: 1 }).velocity, [0, 0, 7.5]);
});

test("the plane refuses what needs space", () => {
  const world = new World();
  const id = world.addShip({ ...player, heading: 0 });
  for (const call of [
    () => world.addShip({ ...player, direction: [1, 0, 0] }),
    () => world.addShip({ ...player, heading: 0, position: [0, 0, 1] }),
    () => world.control(id, { throttle: 0, turn: 0, fire: false, pitch: 1 }),
  ]) {
    assert.throws(call, /plan(e|ar)/);
  }
  assert.throws(() => new World({ dimensions: 4 }), /dimensions/);
  const copy = World.restore(new World({ dimensions: 3 }).snapshot());
  assert.deepEqual([world.dimensions, copy.dimensions], [2, 3]);
});

test("a game's own physics flies a pilot round a rock", () => {
  const world = new World({ dimensions: 3 });
  const tick = block("Your own physics", ["world", "ship", "engine", "Vector3", "Quaternion"]);
  world.addBody({ position: [5, 0, -300], parts: ball(60) });
  const ship = { position: new Vector3(), velocity: new Vector3(), rotation: new Quaternion() };
  const pilot = { kind: "remote", orders: [{ kind: "fly", to: [0, 0, -600] }] };
  ship.id = world.addShip({ ...player, rotation: ship.rotation, pilot });
  while (world.tick < 1500) tick(world, ship, engine, Vector3, Quaternion);
  is(ship.position, [0, 0, -600], 12);
  is(ship.velocity, [0, 0, 0], 1e-3);
  assert.deepEqual(world.get(ship.id).jobs, []);
});

test("each of the station's turrets takes the raider on its own side", () => {
  const world = new World({ dimensions: 3 });
  const station = block("Turrets", ["world"], "station")(world);
  const raiders = [250, -250].map((z) =>
    world.addShip({ ...player, position: [0, 0, z], direction: [1, 0, 0], team: "red", health: 5 }),
  );
  world.step(90);
  const { guns } = world.get(station);
  assert.deepEqual(
    guns.map(({ target }) => target),
    raiders,
  );
  is(guns[1].direction, [0, 0, -1], 0.02);
  world.step(300);
  assert.ok(raiders.every((id) => !world.get(id).alive));
});

test("a missile passes through its stated launcher, and no other ship", () => {
  const world = new World({ dimensions: 3 });
  const [launcher, bystander] = [30, 60].map((z) =>
    world.addShip({ ...player, position: [0, 0, z], direction: [1, 0, 0] }),
  );
  const target = world.addBody({ position: [0, 0, 900], parts: ball(5) });
  world.addMissile({ position: [0, 0, 0], direction: [0, 0, 1], target, launcher });
  assert.equal(world.step(120).find(({ kind }) => kind === "hit").target, bystander);
});
