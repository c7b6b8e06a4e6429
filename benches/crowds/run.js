// Crowds in Node, beside Recast's. It prints rows of the table, from the build that `scripts/build library` made.
//
//   node benches/crowds/run.js [name...] [--seconds most] [--map file.map --scen file.scen]
//
// A name runs the benchmarks that start with it. `--seconds` cuts every run short, in the game's time.

import { parseArgs } from "node:util";
import * as leadshot from "leadshot";
import * as recast from "recast-navigation";
import { GATHERING_POINT, list, rooms, twoWalls } from "./levels.js";
import { generatedMaze, readMaze } from "./maze.js";
import { meanCost, row, run, steady, TICKS_A_SECOND, worstTickRow } from "./measure.js";
import { ourCrowd } from "./ours.js";
import { recastCrowd } from "./recast.js";

/** @typedef {import("./levels.js").Trip} Trip @typedef {import("./ours.js").Unit} Unit */

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: "string" }, map: { type: "string" }, scen: { type: "string" } },
});
const longest = Number(options.seconds ?? Infinity);
if (!(longest >= 1)) throw new Error("--seconds must be a number, at least 1.");
if (!options.map !== !options.scen) throw new Error("--map and --scen must be given together.");
/** @param {number} seconds */
const upTo = (seconds) => Math.min(seconds, longest);

const PEER = "`recast-navigation`";
const WALKER = { radius: 8, maxSpeed: 90, acceleration: 600 };
const SHIP = { radius: 10, maxSpeed: 60, acceleration: 40, turnRate: Math.PI / 6 };

/** Ships in open space, for the whole of so many seconds. @param {Trip[]} trips @param {number} seconds */
const inTheOpen = (trips, seconds) =>
  steady(() => run(ourCrowd({ walls: [], trips }, SHIP, { isFragile: true }), Infinity, upTo(seconds)));

/** @param {import("./measure.js").Outcome} own @param {import("./measure.js").Outcome} theirs */
const compared = (own, theirs) =>
  `ours: ${own.contacts} contacts, ${own.arrived} arrive; peer: ${theirs.contacts} overlapping pairs, ${theirs.arrived} arrive`;

function swap() {
  const trips = list(200, (index) => {
    const side = index < 100 ? -1 : 1;
    const [x, y] = [400 * side + 40 * Math.floor((index % 100) / 10), 40 * (index % 10)];
    return /** @type {Trip} */ ({ from: [x, y], to: [x - 800 * side, y] });
  });
  worstTickRow("Two blocks of 100 swap sides", inTheOpen(trips, 30));
}

function heap() {
  /** @type {Trip} */
  const trip = { from: [0, 0], to: [500, 0] };
  const cost = (/** @type {number} */ count) =>
    meanCost(inTheOpen(Array(count).fill(trip), 1 / TICKS_A_SECOND));
  row("A tick of 3,000 ships at one point", "ten ticks of 300", [cost(3000), 10 * cost(300)], 2 / 3);
}

/** @param {string} who @param {Unit} unit */
function doors(who, unit) {
  const level = twoWalls(150);
  const own = steady(() => run(ourCrowd(level, unit), 150, upTo(180)));
  const theirs = steady(() => run(recastCrowd(level, unit), 150, upTo(180)));
  const [work, isSound] = [`150 ${who} through two walls`, own.finished && own.contacts === 0];
  row(
    `${work}: until all arrive`,
    PEER,
    [own.seconds, theirs.seconds],
    1 / 1.3,
    compared(own, theirs),
    isSound,
  );
  row(`${work}: a tick`, PEER, [meanCost(own), meanCost(theirs)], 1);
}

function group() {
  const own = run(ourCrowd(twoWalls(200), WALKER, { gatherAt: GATHERING_POINT }), 200, upTo(120), true);
  const answers = `${own.contacts} contacts, ${own.arrived} gather${own.finished ? "" : ", not at rest"}`;
  const work = "200 walkers through two walls as a group: until all are still";
  row(work, "a minute", [own.seconds, 60], 1, answers, own.finished && own.contacts === 0);
}

/** @param {string} who @param {Unit} unit @param {number} most The goal, as a multiple of the shortest time. */
function maze(who, unit, most) {
  const level = options.map && options.scen ? readMaze(options.map, options.scen) : generatedMaze();
  const [count, shortest] = [level.trips.length, level.shortest / unit.maxSpeed];
  const own = run(ourCrowd(level, unit), count, upTo(600));
  const answers = `${(own.total / shortest).toFixed(2)}× the shortest; ${own.contacts} contacts, ${own.arrived} arrive`;
  const [work, isSound] = [`${count} ${who} in a maze: the total time`, own.finished && own.contacts === 0];
  row(work, "the shortest ways", [own.total, shortest], 1 / most, answers, isSound);
}

function manyRooms() {
  const [level, work] = [rooms(), "2,000 walkers in 100 rooms"];
  const own = steady(() => run(ourCrowd(level, WALKER), 2000, upTo(20)));
  const theirs = steady(() => run(recastCrowd(level, WALKER), 2000, upTo(20)));
  row(
    `${work}: a tick`,
    PEER,
    [meanCost(own), meanCost(theirs)],
    2,
    compared(own, theirs),
    own.contacts === 0,
  );
  worstTickRow(work, own);
}

const benchmarks = Object.entries({
  swap,
  heap,
  "doors-walkers": () => doors("walkers", WALKER),
  "doors-ships": () => doors("ships that turn", { ...WALKER, turnRate: 12 }),
  group,
  "maze-ships": () => maze("ships", { ...SHIP, turnRate: Math.PI }, 5),
  "maze-walkers": () => maze("walkers", { radius: 10, maxSpeed: 60, acceleration: 400 }, 2.5),
  rooms: manyRooms,
});

const unknown = names.find((name) => !benchmarks.some(([known]) => known.startsWith(name)));
if (unknown)
  throw new Error(
    `There is no benchmark "${unknown}". They are: ${benchmarks.map(([name]) => name).join(" ")}`,
  );
await Promise.all([leadshot.init(), recast.init()]);
for (const [known, benchmark] of benchmarks) {
  if (names.length === 0 || names.some((name) => known.startsWith(name))) benchmark();
}
