// Dense crowds in Node, beside the first release. The argument is the folder in which that has been built.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as ours from "leadshot";

/** @type {typeof ours} */
const first = await import(pathToFileURL(resolve(process.argv[2] ?? "", "pkg/leadshot.js")).href);
await Promise.all([ours.init(), first.init()]);

/** @typedef {[x: number, y: number, travel: number][]} Trips */

/** @type {Trips} */
const blocks = Array.from({ length: 200 }, (_, index) => {
  const side = index < 100 ? -1 : 1;
  return [400 * side + 40 * Math.floor((index % 100) / 10), 40 * (index % 10), -800 * side];
});
/** @type {Trips} */
const formation = Array.from({ length: 1000 }, (_, index) => [40 * (index >> 5), 40 * (index % 32), 3000]);
/** @type {(count: number) => Trips} */
const heap = (count) => Array.from({ length: count }, () => [0, 0, 500]);

/**
 * The seconds of each tick, and the collisions.
 * @param {typeof ours} library @param {Trips} trips @param {number} ticks
 */
function fly(library, trips, ticks) {
  const world = new library.World();
  for (const [x, y, travel] of trips) {
    world.addShip({
      position: [x, y],
      heading: travel > 0 ? 0 : Math.PI,
      parts: [{ kind: "sphere", center: [0, 0], radius: 10 }],
      engine: { maxSpeed: 60, acceleration: 40, turnRate: Math.PI / 6 },
      pilot: { kind: "remote", orders: [{ kind: "fly", to: [x + travel, y] }] },
    });
  }
  let contacts = 0;
  const times = Array.from({ length: ticks }, () => {
    const start = performance.now();
    contacts += world.step().filter((event) => event.kind === "collision").length;
    return (performance.now() - start) / 1000;
  });
  world.free();
  return { times, contacts };
}

/**
 * Worlds replay, so each tick's best time of three leaves out the machine's own hiccups.
 * @param {Trips} trips @param {number} ticks
 */
function steady(trips, ticks) {
  const runs = [0, 1, 2].map(() => fly(ours, trips, ticks).times);
  return Array.from({ length: ticks }, (_, tick) => Math.min(...runs.map((times) => Number(times[tick]))));
}

/** @param {number[]} times */
const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;

/** @param {string} work @param {string} peer @param {number} own @param {number} theirs @param {number} goal */
function row(work, peer, own, theirs, goal, answers = "–") {
  const [ratio, times] = [theirs / own, [own, theirs].map((time) => `${(1000 * time).toFixed(2)} ms`)];
  const reach = `${goal.toFixed(2)}×${ratio < goal ? ", **missed**" : ""}`;
  console.log(`| ${[work, peer, ...times, `${ratio.toFixed(2)}×`, reach, answers].join(" | ")} |`);
}

const swap = steady(blocks, 1800);
row("Two blocks of 100 swap sides: the worst tick", "the mean tick", Math.max(...swap), mean(swap), 1 / 4);
for (const [work, trips, ticks] of /** @type {const} */ ([
  ["The mean tick of that swap", blocks, 1800],
  ["The mean tick of 1,000 ships in formation", formation, 300],
])) {
  const [own, old] = [fly(ours, trips, ticks), fly(first, trips, ticks)];
  row(
    work,
    "commit 2874dbb",
    mean(own.times),
    mean(old.times),
    4,
    `${own.contacts} and ${old.contacts} contacts`,
  );
}
row(
  "A tick of 3,000 ships at one point",
  "ten ticks of 300",
  mean(steady(heap(3000), 1)),
  10 * mean(steady(heap(300), 1)),
  2 / 3,
);
