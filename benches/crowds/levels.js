// The levels that crowds cross, and their trips.

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {[left: number, top: number, right: number, bottom: number]} Wall
 * @typedef {{ from: Point, to: Point }} Trip
 * @typedef {{ size: Point, walls: Wall[], trips: Trip[] }} Level Its floor runs from the origin to `size`.
 */

/** @type {<Item>(length: number, make: (index: number) => Item) => Item[]} */
export const list = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Seeded whole numbers, each from 0 to below the one that is asked with. @param {number} seed */
export function dice(seed) {
  let state = seed;
  return (/** @type {number} */ below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const THICKNESS = 32;
const DOOR = 64;

/**
 * A wall from the top of the floor to its bottom, with doors.
 * @param {number} x Its middle. @param {number} height @param {number[]} doors Their middles, in order.
 * @returns {Wall[]}
 */
function partition(x, height, doors) {
  const tops = [0, ...doors.map((door) => door + DOOR / 2)];
  const bottoms = [...doors.map((door) => door - DOOR / 2), height];
  return tops.map((top, index) => [x - THICKNESS / 2, top, x + THICKNESS / 2, Number(bottoms[index])]);
}

/** The four walls just outside a floor. @type {(size: Point) => Wall[]} */
const fence = ([width, height]) => [
  [-THICKNESS, -THICKNESS, width + THICKNESS, 0],
  [-THICKNESS, height, width + THICKNESS, height + THICKNESS],
  [-THICKNESS, 0, 0, height],
  [width, 0, width + THICKNESS, height],
];

/**
 * A block of units, 15 to a column, that crosses two walls and forms the same block beyond them.
 * @param {number} count @returns {Level}
 */
export function twoWalls(count) {
  /** @type {Point} */
  const size = [2000, 800];
  const walls = [...partition(700, 800, [250, 550]), ...partition(1300, 800, [250, 550]), ...fence(size)];
  const trips = list(count, (index) => {
    const [x, y] = [560 - 40 * Math.floor(index / 15), 120 + 40 * (index % 15)];
    return /** @type {Trip} */ ({ from: [x, y], to: [x + 1380, y] });
  });
  return { size, walls, trips };
}

/** The middle of the room beyond the two walls. @type {Point} */
export const GATHERING_POINT = [1650, 400];

/**
 * Ten by ten rooms, with a door in the middle of each wall between two. Every room starts with 20 units, and
 * each unit goes to the place of another, drawn at random.
 * @returns {Level}
 */
export function rooms() {
  const [count, pitch] = [10, 320];
  const side = count * pitch;
  const doors = list(count, (room) => (room + 0.5) * pitch);
  const upright = list(count - 1, (index) => partition((index + 1) * pitch, side, doors)).flat();
  const across = upright.map(
    ([left, top, right, bottom]) => /** @type {Wall} */ ([top, left, bottom, right]),
  );
  const places = list(20 * count * count, (index) => {
    const [room, seat] = [Math.floor(index / 20), index % 20];
    const [left, top] = [pitch * (room % count), pitch * Math.floor(room / count)];
    return /** @type {Point} */ ([left + 64 + 48 * (seat % 5), top + 88 + 48 * Math.floor(seat / 5)]);
  });
  const [roll, unclaimed] = [dice(1), [...places]];
  const trips = places.map((from) => ({ from, to: unclaimed.splice(roll(unclaimed.length), 1)[0] ?? from }));
  return { size: [side, side], walls: [...upright, ...across, ...fence([side, side])], trips };
}
