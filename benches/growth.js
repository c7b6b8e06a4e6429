// How time and the wasm's memory grow when an input is ten times its usual size. Prints a table.
// The wasm's memory never shrinks, so each measurement has a process of its own.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { aim, aimAll, Collider, init, Missile, Path, sweep, World } from "leadshot";

/** @typedef {import("leadshot").Part} Part */

/** @type {<Item>(length: number, make: (index: number) => Item) => Item[]} */
const list = (length, make) => Array.from({ length }, (_, index) => make(index));
/** @type {(index: number) => [number, number]} Evenly dense, whatever the count. */
const spiral = (index) => [
  20 * Math.sqrt(index) * Math.cos(2.4 * index),
  20 * Math.sqrt(index) * Math.sin(2.4 * index),
];
/** @type {(center: number[]) => Part} */
const disc = (center) => ({ kind: "sphere", center, radius: 2 });
const gun = { shooter: { position: [0, -50] }, shot: { speed: 100 } };

/** @param {import("leadshot").PathSpec} spec */
function aimAlong(spec) {
  return () => {
    const target = new Path(spec);
    aim({ ...gun, target });
    target.free();
  };
}

/** @param {Part[]} parts */
function sweepThrough(parts) {
  return () => {
    const b = { position: [0, 0], parts: new Collider(parts) };
    sweep({ a: { position: [-1e4, 0], velocity: [2e4, 0], parts: [disc([0, 0])] }, b, horizon: 1 });
    b.parts.free();
  };
}

/** @param {number} count */
function field(count) {
  const world = new World();
  for (const position of list(count, spiral))
    world.addBody({ position, velocity: [1, 0], parts: [disc([0, 0])] });
  return world;
}

/** @param {World} world @param {number[]} position */
function addShip(world, position) {
  const engine = { maxSpeed: 60, acceleration: 40, turnRate: 2 };
  return world.addShip({ position, heading: 0, parts: [disc([0, 0])], engine, pilot: { kind: "remote" } });
}

/** @type {[input: string, work: string, usual: number, prepare: (size: number) => () => unknown][]} */
const ROWS = [
  [
    "Formula characters",
    "Parse and aim",
    900,
    (size) =>
      aimAlong({
        kind: "formula",
        x: "300",
        y: list(size / 12, (index) => `sin(1.${100 + index}t)`).join("+"),
      }),
  ],
  [
    "Waypoints",
    "Smooth and aim",
    400,
    (size) =>
      aimAlong({
        kind: "waypoints",
        points: list(size, (index) => [30 * index, 40 * Math.sin(index)]),
        speed: 40,
        smooth: true,
      }),
  ],
  ["Parts", "Build and sweep", 2000, (size) => sweepThrough(list(size, spiral).map(disc))],
  [
    "Mesh triangles",
    "Build and sweep",
    10_000,
    (size) => {
      const corners = list(size, spiral).flatMap(([x, y]) => [x, y, 0, x + 5, y, 1, x, y + 5, -1]);
      return sweepThrough([{ kind: "mesh", positions: Float64Array.from(corners) }]);
    },
  ],
  [
    "Bodies",
    "Add, with a ship, and step 30 ticks",
    1000,
    (size) => () => {
      const world = field(size);
      addShip(world, [10, 0]);
      world.step(30);
      world.free();
    },
  ],
  [
    "Queued jobs",
    "Enqueue singly, and finish all",
    1000,
    (size) => () => {
      const world = new World();
      const ship = addShip(world, [0, 0]);
      for (let left = size; left > 0; left--) world.enqueue(ship, [{ kind: "wait", seconds: 0.01 }]);
      world.step(size);
      world.free();
    },
  ],
  [
    "`horizon`",
    "`aimAll` at a circle, with hits on every lap",
    30,
    (horizon) => () =>
      aimAll({
        shooter: { position: [0, 0], velocity: [-1, 0] },
        shot: { speed: 1 },
        target: { kind: "circle", center: [0, 0], radius: 5, angularSpeed: 3 },
        horizon,
      }),
  ],
  [
    "`dt`",
    "One step of a missile",
    0.5,
    (dt) => () => {
      const missile = new Missile({ position: [0, 0], heading: 1 });
      missile.step({ position: [9000, 0], velocity: [0, 30], radius: 5 }, dt);
      missile.free();
    },
  ],
  [
    "Bodies in a snapshot",
    "Add, save and restore",
    1000,
    (size) => () => {
      const world = field(size);
      World.restore(world.snapshot()).free();
      world.free();
    },
  ],
];

/** Loads the library, and gives its memory, which the package keeps to itself. */
async function load() {
  const { Instance, instantiate } = WebAssembly;
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => WebAssembly.Instance} */
  const watched = (module, imports) => {
    const instance = new Instance(module, imports);
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: watched });
  await init();
  Object.assign(WebAssembly, { instantiate });
  if (!memory) throw new Error("the library's memory was not seen");
  return memory;
}

/** Milliseconds of processor time, which other programs disturb less than they do the clock. */
function busy() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** @param {() => unknown} work @param {WebAssembly.Memory} memory */
function measure(work, memory) {
  const before = memory.buffer.byteLength;
  work();
  const bytes = memory.buffer.byteLength - before;
  let best = Infinity;
  for (let laps = 0; laps < 6; laps++) {
    let [start, runs] = [busy(), 0];
    for (; busy() - start < 40; runs++) work();
    best = Math.min(best, (busy() - start) / runs);
  }
  return [best, bytes / 1e6];
}

// Without the quick first compiler, no optimising goes on in the background of a measurement.
const COMMAND = ["--no-liftoff", fileURLToPath(import.meta.url)];

const [row, size] = process.argv.slice(2).map(Number);
const chosen = ROWS[row ?? -1];
if (chosen && size) {
  const memory = await load();
  console.log(JSON.stringify(measure(chosen[3](size), memory)));
} else {
  console.log("| Input | Work | Usual size | Time, ms | Time at ten times | Memory, MB, at each size |");
  console.log("|---|---|---|---|---|---|");
  for (const [index, [input, work, usual]] of ROWS.entries()) {
    const [[time, memory], [moreTime, moreMemory]] = /** @type {[[number, number], [number, number]]} */ (
      [usual, 10 * usual].map((amount) =>
        JSON.parse(`${execFileSync(process.execPath, [...COMMAND, `${index}`, `${amount}`])}`),
      )
    );
    const cells = [
      time.toPrecision(2),
      `${(moreTime / time).toFixed(1)}×`,
      `${memory.toFixed(2)} and ${moreMemory.toFixed(2)}`,
    ];
    console.log(`| ${[input, work, usual.toLocaleString("en"), ...cells].join(" | ")} |`);
  }
}
