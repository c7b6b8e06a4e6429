import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "leadshot";
import { near, refuses } from "./support.js";

const RADIUS = 0.4;
const walker = (position, pilot = { kind: "remote" }) => ({
  position,
  heading: 0,
  parts: [{ kind: "sphere", center: [0, 0], radius: RADIUS }],
  engine: { maxSpeed: 3.5, acceleration: 14 },
  pilot,
});

/** Twenty walkers, in metres, before a wall with one door. */
function yard() {
  const world = new World();
  const parts = [-1, 1].map((side) => ({ kind: "box", center: [0, 16 * side], halfSize: [0.2, 15] }));
  world.addBody({ position: [9, 0], parts });
  const place = (index) => [index % 5, 3 + Math.floor(index / 5)];
  return { world, ids: Array.from({ length: 20 }, (_, index) => world.addShip(walker(place(index)))) };
}

test("a group of walkers passes a door, gathers and stays put", () => {
  const { world, ids } = yard();
  world.order(ids, [{ kind: "fly", to: [17, -4] }]);
  const events = world.advance(40);
  assert.deepEqual(new Set(events.map((event) => event.kind)), new Set(["jobDone"]));
  assert.deepEqual(new Set(events.map((event) => event.ship)), new Set(ids));
  assert.equal(events.length, ids.length);
  const places = () => ids.map((id) => world.get(id).position);
  const gathered = places();
  for (const { x, y } of gathered) assert.ok(Math.hypot(x - 17, y + 4) < 8 * RADIUS);
  world.advance(10);
  assert.deepEqual(places(), gathered);
});

test("a group's queue goes on from a snapshot, bit for bit", () => {
  const { world, ids } = yard();
  world.order(ids, [{ kind: "fly", to: [17, -4] }]);
  world.enqueue(ids, [{ kind: "fly", to: [0, -6] }]);
  const early = world.advance(6.5);
  const copy = World.restore(world.snapshot());
  const late = world.advance(60);
  assert.deepEqual(copy.advance(60), late);
  assert.equal(copy.hash(), world.hash());
  assert.equal(early.length + late.length, 2 * ids.length);
});

test("a group with a bad member is refused, and nobody is ordered", () => {
  const { world, ids } = yard();
  const before = world.hash();
  refuses(() => world.order([...ids, 999], [{ kind: "fly", to: [17, -4] }]), "id", /999/);
  assert.equal(world.hash(), before);
});

test("a player's walker takes the velocity that it is given, and stops without one", () => {
  const world = new World();
  const id = world.addShip(walker([0, 0], { kind: "player" }));
  world.control(id, { throttle: 0.6, strafe: -0.8 });
  world.advance(1);
  near(world.get(id).velocity.x, 2.1);
  near(world.get(id).velocity.y, -2.8);
  world.control(id, {});
  world.advance(1);
  assert.equal(Math.hypot(world.get(id).velocity.x, world.get(id).velocity.y), 0);
});
