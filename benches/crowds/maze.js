// Mazes of small rooms on a grid: a generated one, or a map and its trips from the MovingAI benchmarks.

import { readFileSync } from "node:fs";
import { dice, list } from "./levels.js";

/**
 * @typedef {import("./levels.js").Point} Point
 * @typedef {import("./levels.js").Level & { shortest: number }} Maze `shortest` is the sum over its trips.
 * @typedef {{ from: Point, to: Point, length: number }} GridTrip In cells.
 * @typedef {boolean[][]} Grid Whether each cell is free, by row and then column.
 */

const CELL = 30;
const TRIPS = 60;

/** @param {Grid} grid @param {GridTrip[]} trips @returns {Maze} */
function maze(grid, trips) {
  const [width, height] = [grid[0]?.length ?? 0, grid.length];
  /** @type {import("./levels.js").Wall[]} */
  const walls = [];
  // A ring of cells closes the doors in the map's edge.
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      if (!grid[y]?.[x]) walls.push([x * CELL, y * CELL, (x + 1) * CELL, (y + 1) * CELL]);
    }
  }
  /** @type {(cell: Point) => Point} */
  const middle = ([x, y]) => [(x + 0.5) * CELL, (y + 0.5) * CELL];
  return {
    size: [width * CELL, height * CELL],
    walls,
    trips: trips.map(({ from, to }) => ({ from: middle(from), to: middle(to) })),
    shortest: CELL * trips.reduce((sum, { length }) => sum + length, 0),
  };
}

/**
 * As MovingAI measures it: in steps to the eight neighbours, cutting no corner. It is infinite if there is no way.
 * @param {Grid} grid @param {Point} from @param {Point} to
 */
function shortestLength(grid, from, to) {
  const lengths = new Map([[String(from), 0]]);
  const queue = [from];
  for (const [x, y] of queue) {
    for (const nextY of [y - 1, y, y + 1]) {
      for (const nextX of [x - 1, x, x + 1]) {
        const length = Number(lengths.get(`${x},${y}`)) + Math.hypot(nextX - x, nextY - y);
        const isOpen = grid[nextY]?.[nextX] && grid[y]?.[nextX] && grid[nextY]?.[x];
        if (isOpen && length < (lengths.get(`${nextX},${nextY}`) ?? Infinity)) {
          lengths.set(`${nextX},${nextY}`, length);
          queue.push([nextX, nextY]);
        }
      }
    }
  }
  return lengths.get(String(to)) ?? Infinity;
}

/** Eight by eight rooms of three by three cells. Four walls in five have a door, one cell wide. */
export function generatedMaze() {
  const [roll, side] = [dice(1), 32];
  const grid = list(side, (y) => list(side, (x) => x % 4 > 0 && y % 4 > 0));
  /** @type {(x: number, y: number) => void} */
  const open = (x, y) => void grid[y]?.splice(x, 1, true);
  for (let y = 0; y < side; y += 4) {
    for (let x = 0; x < side; x += 4) {
      if (roll(5) > 0) open(x, y + 1 + roll(3));
      if (roll(5) > 0) open(x + 1 + roll(3), y);
    }
  }
  const cells = list(side * side, (index) => /** @type {Point} */ ([index % side, Math.floor(index / side)]));
  const starts = cells.filter(([x, y]) => grid[y]?.[x]);
  const goals = [...starts];
  /** @type {GridTrip[]} */
  const trips = [];
  while (trips.length < TRIPS) {
    const [from, to] = [starts, goals].map((unclaimed) => unclaimed.splice(roll(unclaimed.length), 1)[0]);
    if (!from || !to) throw new Error("The maze has too few cells that are joined.");
    const length = shortestLength(grid, from, to);
    if (length > 0 && length < Infinity) trips.push({ from, to, length });
  }
  return maze(grid, trips);
}

/** A map, with the first trips of a scenario. @param {string} mapPath @param {string} scenarioPath */
export function readMaze(mapPath, scenarioPath) {
  const lines = (/** @type {string} */ path) => readFileSync(path, "utf8").trim().split(/\r?\n/);
  const map = lines(mapPath);
  if (map[3] !== "map") throw new Error(`${mapPath} is not a MovingAI map: its fourth line must be "map".`);
  const grid = map.slice(4).map((row) => [...row].map((cell) => cell === "."));
  const rows = lines(scenarioPath).slice(1, TRIPS + 1);
  if (rows.length === 0) throw new Error(`${scenarioPath} has no trips.`);
  const trips = rows.map((row, index) => {
    const [x = NaN, y = NaN, toX = NaN, toY = NaN, length = NaN] = row
      .trim()
      .split(/\s+/)
      .slice(-5)
      .map(Number);
    if (!(grid[y]?.[x] && grid[toY]?.[toX] && length >= 0)) {
      throw new Error(`Line ${index + 2} of ${scenarioPath} is not a trip between free cells of the map.`);
    }
    return /** @type {GridTrip} */ ({ from: [x, y], to: [toX, toY], length });
  });
  return maze(grid, trips);
}
