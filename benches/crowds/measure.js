// Timing a crowd, tick by tick, and the rows of the table.

/**
 * @typedef {object} Crowd Ours or the peer's.
 * @property {() => void} step Runs one tick. Only this is timed.
 * @property {() => number} arrived How many have arrived so far. It is called once after each tick.
 * @property {() => boolean} isStill
 * @property {() => number} contacts
 * @property {() => void} free
 *
 * @typedef {object} Outcome
 * @property {number[]} costs The seconds that each tick took.
 * @property {number} arrived
 * @property {number} seconds Of the game's time, until the run ended.
 * @property {number} total The sum of all arrival times. One that never arrives counts as the whole run.
 * @property {boolean} finished Whether it ended within its time.
 * @property {number} contacts
 */

export const TICKS_A_SECOND = 60;

/**
 * Runs until `count` have arrived and, with `untilStill`, stand still, or until the time is up.
 * @param {Crowd} crowd @param {number} count @param {number} mostSeconds @returns {Outcome}
 */
export function run(crowd, count, mostSeconds, untilStill = false) {
  const costs = [];
  let [arrived, waited, finished] = [0, 0, false];
  while (!finished && costs.length < Math.round(mostSeconds * TICKS_A_SECOND)) {
    waited += count - arrived;
    const start = performance.now();
    crowd.step();
    costs.push((performance.now() - start) / 1000);
    arrived = crowd.arrived();
    finished = arrived === count && (!untilStill || crowd.isStill());
  }
  const contacts = crowd.contacts();
  crowd.free();
  const [seconds, total] = [costs.length / TICKS_A_SECOND, waited / TICKS_A_SECOND];
  return { costs, arrived, seconds, total, finished, contacts };
}

/**
 * Crowds replay, so each tick's best time of three runs leaves out the machine's own hiccups.
 * @param {() => Outcome} runOnce @returns {Outcome}
 */
export function steady(runOnce) {
  const [first, ...others] = [runOnce(), runOnce(), runOnce()];
  const best = first.costs.map((cost, tick) =>
    Math.min(cost, ...others.map(({ costs }) => costs[tick] ?? cost)),
  );
  return { ...first, costs: best };
}

/** @param {Outcome} outcome */
export const meanCost = ({ costs }) => costs.reduce((sum, cost) => sum + cost) / costs.length;

/** @param {number} seconds */
const duration = (seconds) => (seconds < 1 ? `${(1000 * seconds).toFixed(2)} ms` : `${seconds.toFixed(1)} s`);

/**
 * @param {string} work @param {string} peer @param {[own: number, theirs: number]} times
 * @param {number} goal The least wanted ratio of the peer's time to ours.
 * @param {boolean} isSound Whether our run did all its work with no contact. If not, the goal is missed.
 */
export function row(work, peer, times, goal, answers = "–", isSound = true) {
  const ratio = times[1] / times[0];
  const reach = `${goal.toFixed(2)}×${ratio < goal || !isSound ? ", **missed**" : ""}`;
  console.log(
    `| ${[work, peer, ...times.map(duration), `${ratio.toFixed(2)}×`, reach, answers].join(" | ")} |`,
  );
}

/** @param {string} work @param {Outcome} outcome */
export function worstTickRow(work, outcome) {
  row(`${work}: the worst tick`, "the mean tick", [Math.max(...outcome.costs), meanCost(outcome)], 1 / 4);
}
