import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Collider, Path, World } from "leadshot";
import { near, refuses } from "./support.js";

const disc = (radius) => [{ kind: "sphere", center: [0, 0], radius }];
const engine = { maxSpeed: 60, acceleration: 40, turnRate: Math.PI / 6 };
const gun = { speed: 300, range: 400, reload: 0.5 };
const ship = (changes) => ({
  position: [0, 0],
  heading: 0,
  parts: disc(10),
  engine,
  pilot: { kind: "player" },
  ...changes,
});

test("entities have their documented shapes", () => {
  const world = new World();
  const player = world.addShip(ship({ gun, health: 3, team: "red" }));
  const path = new Path({ kind: "linear", position: [0, 90], velocity: [60, 0] });
  const rock = world.addBody({ path, parts: new Collider(disc(5)) });
  const missile = world.addMissile({ position: [900, 0], heading: 0, target: rock });
  world.control(player, { fire: true });
  assert.deepEqual(world.step(), [{ kind: "shot", tick: 1, by: player }]);
  const [first, second, third, fourth] = world.entities();
  const common = { heading: 0, alive: true };
  const still = { position: { x: 0, y: 0 }, velocity: { x: 0, y: 0 }, ...common };
  assert.deepEqual(first, {
    id: player,
    kind: "ship",
    ...still,
    radius: 10,
    team: "red",
    health: 3,
    jobs: [],
    guns: [{ position: still.position, heading: 0 }],
  });
  const moving = { position: { x: 1, y: 90 }, velocity: { x: 60, y: 0 }, ...common };
  assert.deepEqual(second, { id: rock, kind: "body", ...moving, radius: 5 });
  assert.deepEqual(third, world.get(missile));
  near(third.fuel, 10 - 1 / 60);
  assert.deepEqual([third.kind, fourth.kind, fourth.team, world.tick], ["missile", "bullet", "red", 1]);
});

test("every kind of event has its documented shape", () => {
  const world = new World();
  const orders = [{ kind: "wait", seconds: 0.5, parallel: [{ kind: "fly", to: { x: 0, y: 500 } }] }];
  const waiter = world.addShip(ship({ position: [0, 500], pilot: { kind: "remote", orders } }));
  assert.deepEqual(world.get(waiter).jobs, orders);
  const crasher = world.addShip(ship({ speed: 60 }));
  const rock = world.addBody({ position: [20.5, 0], parts: disc(10) });
  const dud = world.addMissile({ position: [900, 0], heading: 0, target: rock, airframe: { fuel: 0.1 } });
  const live = world.addMissile({ position: [30.5, 0], heading: 3, target: rock });
  assert.deepEqual(world.advance(1), [
    { kind: "hit", tick: 1, by: live, target: rock, point: { x: 30.5, y: 0 } },
    { kind: "collision", tick: 1, a: crasher, b: rock, point: { x: 10.5, y: 0 } },
    { kind: "destroyed", tick: 1, id: crasher },
    { kind: "spent", tick: 6, id: dud },
    { kind: "jobDone", tick: 30, ship: waiter, job: orders[0] },
  ]);
  assert.equal(world.get(crasher).alive, false);
  refuses(() => world.get(dud), "id", /4 is no longer in the world/);
});

test("teams come back as given, after a snapshot too", () => {
  const teams = ["red", "1", 1, 0, -1, 0.5, 2 ** 31, "", "équipe 🚀", "red"];
  const world = new World();
  for (const team of teams) world.addBody({ position: [0, 0], parts: disc(1), team });
  for (const copy of [world, World.restore(world.snapshot())]) {
    assert.deepEqual(
      copy.entities().map((entity) => entity.team),
      teams,
    );
  }
});

test("a world answers with z once it has been given one", () => {
  const world = new World();
  const id = world.addShip(ship({ position: { x: 1, y: 2, z: 0 }, pilot: { kind: "remote" } }));
  world.order(id, [{ kind: "fly", to: [5, 6] }]);
  const { position, jobs } = World.restore(world.snapshot()).get(id);
  assert.deepEqual(position, { x: 1, y: 2, z: 0 });
  assert.deepEqual(jobs[0].to, { x: 5, y: 6, z: 0 });
});

test("orders replace and append, and set mirrors", () => {
  const world = new World();
  const id = world.addShip(ship({ pilot: { kind: "passive" } }));
  const wait = (seconds) => ({ kind: "wait", seconds });
  world.order(id, [wait(1)]);
  world.order(id, [wait(2)]);
  world.enqueue(id, [wait(3)]);
  world.set(id, { position: [7, 8], heading: 1 });
  const { jobs, position, heading } = world.get(id);
  assert.deepEqual([jobs, position, heading], [[wait(2), wait(3)], { x: 7, y: 8 }, 1]);
});

test("stamped controls agree in whatever order they arrive", () => {
  const messages = [
    { tick: 5, throttle: 1 },
    { tick: 40, turn: -1 },
  ];
  const [inOrder, reversed] = [messages, messages.toReversed()].map((arrivals) => {
    const world = new World({ seed: -Number.MAX_SAFE_INTEGER });
    const id = world.addShip(ship({ pilot: { kind: "network" } }));
    for (const message of arrivals) world.control(id, message);
    world.step(100);
    near(world.get(id).heading, -engine.turnRate);
    return world.hash();
  });
  assert.match(inOrder, /^[0-9a-f]{16}$/);
  assert.equal(inOrder, reversed);
});

test("a snapshot from Rust opens, and goes on identically after passing through JSON", () => {
  const world = World.restore(readFileSync(new URL("../world/snapshot-1.json", import.meta.url), "utf8"));
  world.step(60);
  const copy = World.restore(JSON.stringify(JSON.parse(world.snapshot()), null, 2));
  assert.deepEqual(copy.step(300), world.step(300));
  assert.equal(copy.hash(), world.hash());
});

test("bad input names its field and changes nothing", () => {
  const world = new World();
  const id = world.addShip(ship());
  const before = world.snapshot();
  const callback = { kind: "callback", at: () => [0, 0] };
  refuses(() => new World({ seed: 0.5 }), "seed", /safe integer/);
  refuses(() => new World({ sed: 1 }), "sed", /did you mean "seed"/);
  refuses(() => world.addShip(), "options", /is missing/);
  refuses(() => world.addShip(ship({ team: "new", health: 0 })), "health", /above 0/);
  refuses(() => world.addShip(ship({ team: {} })), "team", /a string or a number/);
  refuses(() => world.addShip(ship({ position: [0, 0, 1] })), "position.z", /must be 0/);
  refuses(() => world.addShip(ship({ engine: { ...engine, maxSpeed: -1 } })), "engine.maxSpeed", /above 0/);
  refuses(() => world.addShip(ship({ pilot: { kind: "agressive" } })), "pilot.kind", /"aggressive"\?/);
  refuses(() => world.addBody({ path: callback, parts: disc(1) }), "path", /callback/);
  refuses(() => world.addBody({ parts: disc(1) }), "position", /is missing/);
  refuses(() => world.addMissile({ position: [0, 0], heading: 0, target: 9 }), "target", /9 is unknown/);
  refuses(() => world.order(id, [{ kind: "wait" }]), "jobs[0].seconds", /is missing/);
  refuses(() => world.control(id, { thrust: 1 }), "thrust", /not a known field/);
  refuses(() => world.set(id, { velocity: [Number.NaN, 0] }), "velocity[0]", /finite/);
  refuses(() => world.step(1.5), "ticks", /whole number/);
  refuses(() => world.advance(1e9), "seconds", /at most 3600/);
  refuses(() => world.get("1"), "id", /whole number/);
  refuses(() => World.restore({}), "snapshot", /a string/);
  assert.equal(world.snapshot(), before);
});

test("a getter may use or free the world that is reading it", () => {
  const world = new World();
  const meddling = (action) => ({
    parts: disc(1),
    get position() {
      action();
      return [0, 0];
    },
  });
  assert.equal(world.addBody(meddling(() => world.addShip(ship()))), 2);
  refuses(() => world.addBody(meddling(() => world.free())), "world", /after free\(\)/);
  refuses(() => world.step(), "world", /after free\(\)/);
  world.free();
});

test("a ship with no way says so once, and goes on when there is one", () => {
  const world = new World();
  const rock = world.addBody({ position: [300, 0], parts: disc(80) });
  const id = world.addShip(ship({ pilot: { kind: "remote", orders: [{ kind: "fly", to: [300, 0] }] } }));
  const [event, ...rest] = world.step(1200);
  assert.deepEqual([event.kind, event.ship, event.cause, event.job.kind], ["blocked", id, "noWay", "fly"]);
  assert.deepEqual([rest, world.get(id).blocked], [[], "noWay"]);
  world.remove(rock);
  assert.deepEqual(
    world.step(1800).map(({ kind }) => kind),
    ["jobDone"],
  );
  assert.equal("blocked" in world.get(id), false);
});
