// A rich valid call of everything that the package exports. `input` is what gets damaged.

import "../support.js";
import {
  aim,
  aimAll,
  aimBatch,
  Collider,
  lob,
  Missile,
  Path,
  slide,
  sweep,
  sweepAll,
  Tracker,
  trajectory,
  World,
} from "leadshot";

const points = [{ x: 300, y: 0 }, [320, 90], [200, 150], [150, 20]];
const paths = {
  linear: { position: [400, 0, 5], velocity: { x: 0, y: 60 }, acceleration: [1, -2] },
  circle: { center: [300, 0], radius: 50, angularSpeed: 1, phase: 0.5, axis: [0, 0, 1] },
  formula: { x: "a + b cos(c t)", y: "b sin(t) / c", params: { a: 300, b: 40, c: 2 } },
  waypoints: { points, speed: 40, smooth: true, loop: true },
};
const specs = Object.entries(paths).map(([kind, fields]) => ({ kind, ...fields }));
const timed = { kind: "waypoints", points, times: [0, 1, 3, 4], smooth: true };
const callback = { kind: "callback", at: (t) => [400, 60 * t], maxSpeed: 60, maxAcceleration: 1 };

const shooter = { position: [1, 2], velocity: [3, 4] };
const physical = { speed: 200, gravity: [0, -9], drag: 0.1, wind: [2, 0], thrust: 3, barrel: 2, delay: 0.1 };
const shots = [
  { shooter, shot: { speed: 100 } },
  { shooter, shot: { speed: 100, gravity: [0, -9] } },
  { shooter, shot: physical },
  { shooter, shot: { ...physical, tick: 0.02 } },
  { shooter: { ...shooter, facing: 1, turnRate: 2 }, shot: { speed: 100 } },
  { shooter, shot: { speed: 100 }, method: "golden", pieces: 5, precision: 1e-9 },
];
const straight = { kind: "linear", position: [400, 0], velocity: [0, 60] };
const queries = [
  ...[straight, ...specs, timed, callback].flatMap((target) => shots.map((shot) => ({ target, ...shot }))),
  ...["quadratic", "vector"].map((method) => ({ target: straight, ...shots[0], method })),
].map((query) => ({ ...query, pathTime: 0.5, horizon: 10, tolerance: 0.01 }));

const disc = { kind: "sphere", center: [0, 0], radius: 5 };
const wing = { kind: "triangle", points: [{ x: 9, y: 0 }, [-5, 6], [-5, -6]] };
const mesh = {
  kind: "mesh",
  positions: [0, 0, 3, 9, 0, -3, 0, 9, 0, -4, -4, 0],
  indices: [0, 1, 2, 0, 1, 3],
};
const level = [
  {
    kind: "capsule",
    points: [
      [0, 0],
      [1, 2],
    ],
    radius: 0.5,
  },
  { kind: "box", center: [2, 0], halfSize: [1, 0.5], rotation: 0.3 },
  {
    kind: "polygon",
    points: [
      [0, 0],
      [3, 0],
      [1, 1],
      [0, 3],
    ],
  },
];
const solids = level.flatMap((part) =>
  [
    { position: [-9, 0], velocity: [9, 1] },
    { position: [1, 0, 0], velocity: [1, 1, 0], angularVelocity: [0, 1, 2] },
    { path: { kind: "circle", center: [0, 4], radius: 4, angularSpeed: 3 }, angularVelocity: 2 },
  ].map((motion, index) => ({
    a: { ...motion, parts: [part] },
    b: { position: [0, 0], parts: level },
    horizon: 2,
    ignoreSeparating: index === 1,
  })),
);
const sweeps = [[disc], [wing], [disc, wing], [mesh]].flatMap((first, _, all) =>
  all.map((second) => ({
    a: { position: [0, 0], velocity: [30, 1], rotation: 0.3, parts: first },
    b: {
      position: [40, 1],
      velocity: [-5, 0],
      rotation: second[0] === mesh ? [0, 0.6, 0, 0.8] : 1,
      parts: second,
    },
    horizon: 2,
    ignoreSeparating: true,
  })),
);

const airframe = { cruiseSpeed: 150, boostSpeed: 300, acceleration: 400, turnRate: 3, fuel: 5, boostBurn: 3 };
const boost = { boostRange: 200, boostAngle: 0.3 };
const launches = [
  { kind: "simple", interval: 0.2 },
  { kind: "seeker", fieldOfView: 2, ...boost },
  { kind: "lead", ...boost },
  { kind: "proportional", gain: 3, ...boost },
  { kind: "intercept", afterburner: true },
].map((guidance) => ({ position: [0, -90], heading: 1, speed: 20, airframe, guidance }));

const spatial = launches.map(({ heading, ...launch }) => ({
  ...launch,
  direction: [heading, 0, 2],
  launcherVelocity: [3, -9, 4],
}));

// In `battle`, 1 is a body, 2 a remote ship, 3 a player, 4 an enemy and 5 a missile. 6 has been removed.
const jobs = [
  { kind: "wait", seconds: 0.05 },
  { kind: "fly", to: [200, 50], within: 5, parallel: [{ kind: "shootStanding", target: 4 }] },
  { kind: "follow", target: 3, distance: 30 },
  { kind: "shootUntilClose", target: 4, distance: 40 },
  { kind: "follow", target: 4, offset: [-30, 20] },
];
const ship = (position, team, pilot) => ({
  position,
  heading: 0.2,
  speed: 10,
  parts: [disc, wing],
  engine: { maxSpeed: 60, acceleration: 40, turnRate: 2 },
  gun: { speed: 300, range: 250, reload: 0.1, damage: 1 },
  health: 3,
  team,
  pilot,
});
const drifter = { maxSpeed: 60, acceleration: 40, turnRate: 3, inertia: true, strafe: 10 };
const cannon = { speed: 300, range: 250, reload: 0.1, inherit: true, position: [2, 3], heading: 0.1 };
const fittings = { guns: [cannon, { ...cannon, turnRate: 9, traverse: 3, targets: "all" }], touchDamage: 1 };
const pilots = [
  { kind: "aggressive", range: 500, ram: true },
  { kind: "aggressive", avoidance: "classic" },
  { kind: "passive", avoidance: "none" },
  { kind: "coward", range: 300 },
  { kind: "trader", route: points },
  { kind: "remote", orders: jobs },
  { kind: "network" },
];

export function battle() {
  const world = new World({ seed: 1 });
  world.addBody({ position: [80, 40], velocity: [-3, 0], parts: [disc] });
  world.addShip(ship([0, 0], "red", { kind: "remote", orders: jobs }));
  world.addShip(ship([0, 90], "red", { kind: "player" }));
  world.addShip(ship([-120, -20], 7, { kind: "aggressive" }));
  world.addMissile({ ...launches[4], target: 4 });
  world.remove(world.addBody({ position: [0, 500], parts: [disc] }));
  world.addBody({ path: specs[3], parts: [wing] });
  world.step(2);
  return world;
}

const ball = { kind: "sphere", center: [0, 0, 1], radius: 6 };
const facings = [{ direction: [1, 2, -2], up: [0, 1, 0] }, { rotation: { x: 0.5, y: 0.5, z: -0.5, w: 0.5 } }];
const dorsal = { ...cannon, heading: undefined, direction: [1, 0, 0], up: [0, 1, 1], elevation: [0, 1] };
const starship = (position, team, pilot, facing = facings[0]) => ({
  ...ship(position, team, pilot),
  heading: undefined,
  parts: [ball, wing],
  guns: [{ ...dorsal, turnRate: 4 }],
  ...facing,
});

function battleInSpace() {
  const world = new World({ seed: 1, dimensions: 3 });
  world.addBody({ position: [80, 40, -20], angularVelocity: [0.3, 0, 1], parts: [ball, wing] });
  world.addShip(
    starship([0, 0, 0], "red", { kind: "remote", orders: [{ kind: "fly", to: [160, 80, -40] }] }),
  );
  world.addShip(starship([0, 90, 30], "red", { kind: "player" }));
  world.addShip(starship([-120, -20, 70], 7, { kind: "aggressive" }));
  world.addMissile({ position: [0, 0, 300], direction: [0, 0, -1], target: 4 });
  world.step(2);
  return world;
}

/** Thrown when a failure is not the input's fault. */
export class Broken extends Error {}

function using(instance, work) {
  try {
    return work(instance);
  } finally {
    instance.free();
  }
}

/** Whatever a world has accepted, it must step, and its snapshot must have the same future. */
function outlive(world) {
  const future = (it) => [it.step(17), it.entities(), it.hash()];
  try {
    const past = future(world);
    const copied = using(World.restore(world.snapshot()), future);
    if (future(world)[2] !== copied[2]) throw new Error("a restored world has another future");
    return [past, copied];
  } catch (error) {
    throw new Broken(`afterwards: ${error}`);
  }
}

function method(name, inputs, start = battle) {
  const run = (input) =>
    using(start(), (world) => {
      const before = world.hash();
      let result;
      try {
        result = world[name](...Object.values(input));
      } catch (error) {
        if (world.hash() !== before) throw new Broken(`the world changed, despite: ${error}`);
        throw error;
      }
      return [result, outlive(world)];
    });
  return { covers: [`World.${name}`], inputs, run };
}

const typed = (list) =>
  Array.isArray(list) && list.every((it) => typeof it === "number") ? Float64Array.from(list) : list;

const lane = { kind: "bezier", points, speed: 40, end: "vanish" };
const mount = { forward: [1, 0], up: [0, 0, 1], traverse: [-1, 2], elevation: [-0.5, 1] };
const limited = { target: lane, range: [10, 500], pathRate: 1.2, horizon: 6 };
const rocket = { speed: 200, gravity: [0, -30], thrust: 40, burn: 1, lifetime: 4 };
const weapons = [
  { ...limited, shooter: { position: [0, 0], facing: 1, turnRate: 2, mount }, shot: { speed: 200 } },
  { ...limited, shooter: { position: [0, 0], mount }, shot: { ...rocket, quadraticDrag: 0.001 }, arc: "low" },
  { ...limited, shooter: { position: [0, 0] }, shot: { ...rocket, tick: 0.02, integrator: "explicit" } },
];
const thrower = {
  shooter: { position: [0, 0], velocity: [3, 1] },
  target: lane,
  gravity: [0, -90],
  horizon: 6,
};

export const calls = [
  {
    covers: ["lob"],
    inputs: [{ apex: 200 }, { angle: 1 }, { time: 2 }].map((shape) => ({ query: { ...thrower, ...shape } })),
    run: ({ query }) => lob(query),
  },
  {
    covers: ["trajectory"],
    inputs: weapons.map((query) => ({ query, answer: { direction: [1, 1], fireTime: 0.5, time: 2 } })),
    run: ({ query, answer }) => trajectory(query, answer),
  },
  {
    covers: [],
    inputs: weapons.map((query) => ({ query, pathTimes: [0, 2, 90], pathRates: [1, 0, -1] })),
    run: ({ query, ...targets }) => {
      const { direction, ...aims } = aimBatch({ ...query, ...targets, dimensions: 3 });
      return [
        aim(query),
        aims,
        [...aims.hit.keys()].map((at) => ({ direction: [...direction.slice(3 * at, 3 * at + 3)] })),
      ];
    },
  },
  { covers: ["aim"], inputs: queries.map((query) => ({ query })), run: ({ query }) => aim(query) },
  { covers: ["aimAll"], inputs: queries.map((query) => ({ query })), run: ({ query }) => aimAll(query) },
  {
    covers: ["aimBatch"],
    inputs: [2, 3].map((dimensions) => ({
      query: { ...shots[0], dimensions, horizon: 9, tolerance: 0.1, out: undefined },
      positions: [400, 0, 5, 30, -70, 900],
      velocities: [0, 60, 150, 3, 9, -20],
    })),
    run: ({ query, positions, velocities }) =>
      aimBatch({ ...query, positions: typed(positions), velocities: typed(velocities) }),
  },
  {
    covers: ["Path", "Path.at", "Path.duration"],
    inputs: [...specs, timed, callback].map((spec) => ({ spec, t: 1.5 })),
    run: ({ spec, t }) => using(new Path(spec), (path) => [path.at(t), path.duration]),
  },
  {
    covers: ["Path.timeAtDistance"],
    inputs: [specs[3], timed].map((spec) => ({ spec, distance: 100 })),
    run: ({ spec, distance }) => using(new Path(spec), (path) => path.timeAtDistance(distance)),
  },
  {
    covers: ["Tracker", "Tracker.observe", "Tracker.path", "Tracker.motion", "Tracker.clear"],
    inputs: [undefined, "straight", "accelerating", "turning"].map((motion) => ({
      options: { memory: 5, motion },
      ...Object.fromEntries(points.map((_, time) => [`time${time}`, time])),
      ...Object.fromEntries(points.map((position, time) => [`position${time}`, position])),
      now: 3.5,
    })),
    run: (input) =>
      using(new Tracker(input.options), (tracker) => {
        for (const index of points.keys()) tracker.observe(input[`time${index}`], input[`position${index}`]);
        return [tracker.path(input.now), tracker.motion, tracker.clear()];
      }),
  },
  {
    covers: ["sweepAll"],
    inputs: solids.map((query) => ({ query })),
    run: ({ query }) => sweepAll(query),
  },
  {
    covers: ["sweep"],
    inputs: [...sweeps, ...solids, { ...sweeps[5], steps: 16 }].map((query) => ({ query })),
    run: ({ query }) => sweep(query),
  },
  {
    covers: ["slide"],
    inputs: solids.map(({ a, b }, index) => ({
      query: {
        position: [-9, 1],
        move: [20, -2],
        parts: a.parts,
        level: b.parts,
        ...(index % 2 && { up: [0, 1], step: 0.5, maxSlope: 0.9 }),
      },
    })),
    run: ({ query }) => slide(query),
  },
  {
    covers: ["Collider"],
    inputs: [{ parts: [disc, wing, mesh] }],
    run: ({ parts }) =>
      using(new Collider(parts), (it) => sweep({ ...sweeps[1], a: { ...sweeps[1].a, parts: it } })),
  },
  {
    covers: ["Missile", "Missile.step", "Missile.state"],
    inputs: [...launches, ...spatial].map((options) => ({
      options,
      target: { position: [90, 9], velocity: [5, 30], radius: 4 },
      dt: 0.4,
    })),
    run: ({ options, target, dt }) =>
      using(new Missile(options), (it) => [
        it.state,
        ...[target, null, target, target].map((seen) => it.step(seen, dt)),
      ]),
  },
  {
    covers: [
      "World",
      "World.tick",
      "World.remainder",
      "World.entities",
      "World.hash",
      "World.snapshot",
      "World.dimensions",
    ],
    inputs: [{ options: { seed: 3 } }, { options: { dimensions: 3 } }],
    run: ({ options }) =>
      using(new World(options), (world) => [world.tick, world.remainder, world.dimensions, outlive(world)]),
  },
  {
    covers: ["World.restore"],
    inputs: [battle, battleInSpace].map((start) => ({
      saved: JSON.parse(using(start(), (world) => world.snapshot())),
    })),
    run: ({ saved }) => {
      // A clock set to its very last tick, half a million years on, rightly has no later snapshot.
      if (saved?.tick === 1e15) saved.tick -= 100;
      const text = JSON.stringify(saved, (_, value) => (typeof value === "bigint" ? `${value}` : value));
      return using(World.restore(text), outlive);
    },
  },
  method("addBody", [
    { options: { position: [30, 5], velocity: [-9, 1], heading: 1, parts: [disc, wing], team: 7 } },
    { options: { position: [12, 5], angularVelocity: 0.5, parts: [wing], team: "red", ...fittings } },
    ...[straight, ...specs.slice(1), timed].map((path) => ({ options: { path, parts: [disc, wing] } })),
  ]),
  method(
    "addShip",
    pilots.flatMap((pilot) =>
      [{}, { engine: drifter, ...fittings }].map((extra) => ({
        options: { ...ship([60, -30], "blue", pilot), ...extra },
      })),
    ),
  ),
  method(
    "addMissile",
    launches.flatMap((launch) =>
      [{}, { radius: 3, health: 2, launcherVelocity: [9, 0] }].map((extra) => ({
        options: { ...launch, target: 2, damage: 2, team: 7, ...extra },
      })),
    ),
  ),
  method("step", [{ ticks: 3 }]),
  method("advance", [{ seconds: 0.06 }]),
  method("get", [{ id: 2 }]),
  method("controls", [{ id: 2 }]),
  method("set", [
    ...[1, 2, 4, 5].map((id) => ({ id, placement: { position: [9, 40], velocity: [4, 0], heading: 0 } })),
    { id: 1, placement: { angularVelocity: 2 } },
    { id: 2, placement: { health: 9, engine: drifter } },
    { id: 5, placement: { target: 1 } },
  ]),
  method(
    "order",
    jobs.map((_, first) => ({ id: 2, jobs: jobs.slice(first) })),
  ),
  method("enqueue", [{ id: 2, jobs }]),
  method("control", [
    { id: 3, controls: { throttle: 1, turn: -0.5, strafe: 1, fire: true, tick: undefined } },
  ]),
  method("remove", [{ id: 4 }]),
  ...Object.entries({
    addBody: facings.map((facing) => ({
      options: {
        position: [9, 5, 20],
        angularVelocity: [1, 2, 3],
        parts: [ball],
        solid: true,
        guns: [dorsal],
        ...facing,
      },
    })),
    addShip: pilots.map((pilot, index) => ({
      options: {
        ...starship([60, -30, 9], "blue", pilot, facings[index % 2]),
        engine: { ...drifter, rollRate: 2 },
      },
    })),
    addMissile: [{ options: { position: [0, 5, 9], direction: [0, 3, 4], target: 4, launcher: 2 } }],
    set: facings.flatMap((facing) =>
      [1, 2, 5].map((id) => ({ id, placement: { position: [9, 40, -5], velocity: [4, 0, 2], ...facing } })),
    ),
    order: [
      { id: [2, 4], jobs: [{ kind: "fly", to: [9, 9, 200] }] },
      { id: 2, jobs: [{ kind: "follow", target: 3, offset: [-30, 9, 9] }] },
    ],
    control: [{ id: 3, controls: { throttle: 1, turn: -0.5, pitch: 1, roll: 0.3, lift: 1, fire: true } }],
  }).map(([name, inputs]) => method(name, inputs, battleInSpace)),
];

/** One instance of each class. */
export const instances = () => [
  new Path(specs[3]),
  new Collider([disc]),
  new Missile(launches[0]),
  new Tracker(),
  battle(),
];
