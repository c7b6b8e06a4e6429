// Runs the blocks of the manual's page of rules, and a missile in space.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Missile, World } from "leadshot";
import { blocksOf, near } from "./support.js";

const block = blocksOf("rules.md");
const disc = (radius) => [{ kind: "sphere", center: [0, 0], radius }];
const engine = block("Inertia", [], "engine")();
const kinds = (events) => events.map(({ kind }) => kind);

test("a game's own physics flies a pilot round a rock", () => {
  const [world, tick] = [new World(), block("Flying with your own physics", ["world", "ship", "engine"])];
  world.addBody({ position: [300, 5], parts: disc(60) });
  const ship = { position: { x: 0, y: 0 }, velocity: { x: 0, y: 0 }, heading: 2 };
  const pilot = { kind: "remote", orders: [{ kind: "fly", to: [600, 0] }] };
  ship.id = world.addShip({ position: ship.position, heading: ship.heading, parts: disc(10), engine, pilot });
  while (world.tick < 1500) tick(world, ship, engine);
  near(Math.hypot(ship.position.x - 600, ship.position.y), 0, 12);
  near(Math.hypot(ship.velocity.x, ship.velocity.y), 0, 1e-3);
  assert.deepEqual(world.get(ship.id).jobs, []);
});

test("the fort shoots down a missile, and then its launcher", () => {
  const world = new World();
  const fort = block("Guns", ["world"], "fort")(world);
  const raider = world.addShip({
    position: [350, 100],
    heading: 0,
    parts: disc(10),
    engine,
    pilot: { kind: "passive" },
    team: "red",
    health: 15,
  });
  const missile = world.addMissile({ position: [-600, 200], heading: 0, target: fort, radius: 4 });
  const events = world.step(30);
  assert.deepEqual(
    world.get(fort).guns.map(({ target }) => target),
    [raider, undefined],
  );
  assert.equal(world.entities().find(({ kind }) => kind === "bullet").by, fort);
  events.push(...world.step(400));
  assert.deepEqual(
    events.filter(({ kind }) => kind === "destroyed").map(({ id }) => id),
    [missile, raider],
  );
});

for (const speed of [0, 60]) {
  test(`the flare takes the missile from a ship at a speed of ${speed}`, () => {
    for (let heading = 0; heading < 6; heading++) {
      const world = new World();
      const pilot = { kind: "player" };
      const id = world.addShip({ position: [0, 0], heading, speed, parts: disc(10), engine, pilot });
      world.addMissile({ position: [-600, 0], heading: 0, target: id });
      const flare = block("Missiles that can be stopped", ["world", "ship"], "flare")(world, { id });
      const events = world.advance(8.01);
      assert.deepEqual([kinds(events), events[0].target, world.get(id).alive], [["hit"], flare, true]);
      near(world.remainder, 0.6, 1e-6);
    }
  });
}

test("a follower needs a distance or an offset", () => {
  const world = new World();
  const [leader, wing] = [0, 90].map((y) =>
    world.addShip({ position: [0, y], heading: 0, parts: disc(5), engine, pilot: { kind: "passive" } }),
  );
  assert.throws(() => world.order(wing, [{ kind: "follow", target: leader }]), /distance is missing/);
  world.order(wing, [{ kind: "follow", target: leader, offset: [-40, -30] }]);
  world.step(900);
  const { x, y } = world.get(wing).position;
  near(Math.hypot(x + 40, y + 30), 0, 3);
});

test("a missile with a direction flies in space, here in metres", () => {
  const airframe = { cruiseSpeed: 1100, turnRate: 0.35, fuel: 60 };
  const missile = new Missile({
    position: [0, 0, 9000],
    direction: [0, 0, -1],
    launcherVelocity: [0, 250, 0],
    airframe,
  });
  const at = (time) => [14_000 - 300 * time, -6000, 15_000 + 40 * time];
  let { state } = missile;
  while (state.status === "flying")
    state = missile.step({ position: at(state.time), velocity: [-300, 0, 40], radius: 5 }, 0.05);
  const [x, y, z] = at(state.time);
  near(Math.hypot(state.position.x - x, state.position.y - y, state.position.z - z), 5, 1e-5);
  near(Math.hypot(...Object.values(state.direction)), 1, 1e-12);
  assert.throws(
    () => new Missile({ position: [0, 0], heading: 0, direction: [1, 0] }),
    /direction cannot be given/,
  );
  assert.equal("direction" in new Missile({ position: [0, 0], heading: 0 }).state, false);
});
