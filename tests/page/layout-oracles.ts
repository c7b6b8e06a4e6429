// What each layout's named results should be, asked of the library. The aim scene's are built from its parameters alone.

import { aim, lob, sweep, trajectory } from "leadshot";

const vector = (stem, { x, y }) => ({ [`${stem}X`]: x, [`${stem}Y`]: y });
const shot = ({ hit, time, point, direction }) =>
  hit ? { hit: 1, time, ...vector("point", point), ...vector("direction", direction) } : { hit: 0 };

const route = ({ points, times }) => ({ kind: "waypoints", points, times });
const duel = (params, terms = {}) => ({
  shooter: { position: params.shooter },
  target: route(params),
  shot: { speed: params.speed, gravity: [0, params.gravity], ...terms },
  horizon: params.horizon,
  tolerance: params.tolerance,
});

function cover(params) {
  const [[x, top], ground] = [params.hill, params.shooter[1]];
  const points = Array.from({ length: 33 }, (_, index) => index / 16 - 1).map((share) => [
    x + (share * params.hillWidth) / 2,
    ground + (top - ground) * (1 - share ** 2) ** 2,
  ]);
  const b = { position: [0, 0], parts: [{ kind: "polygon", points }] };
  for (const arc of ["low", "high"]) {
    const query = { ...duel(params), arc };
    const answer = aim(query);
    const a = answer.hit && {
      path: trajectory(query, answer),
      parts: [{ kind: "sphere", center: [0, 0], radius: 0 }],
    };
    if (a && !sweep({ a, b, horizon: answer.time, ignoreSeparating: true }))
      return { ...shot(answer), highArc: Number(arc === "high") };
  }
  return { hit: 0 };
}

/** For creeps of one hit that come one at a time: a creep dies if a gun that needs no turning could hit it at any moment. */
function towers(params) {
  const [target, lasts] = [{ ...route(params), end: "vanish" }, params.times.at(-1)];
  const canHit = ({ position, range }, pathRate) =>
    Array.from({ length: 400 }, (_, step) => (lasts * step) / 400).some(
      (pathTime) =>
        aim({
          shooter: { position },
          target,
          shot: { speed: params.speed },
          range: [0, range],
          pathTime,
          pathRate,
        }).hit,
    );
  const paces = [1, params.secondPace, params.thirdPace];
  const creeps = Array.from({ length: params.creeps }, (_, index) => paces[index % 3]);
  const destroyed = creeps.filter((pace) => params.towers.some((tower) => canHit(tower, pace))).length;
  return { destroyed, shots: destroyed, escaped: params.creeps - destroyed };
}

/** By the value of `layout`, once a path with times has been imported. */
export const FROM_PARAMS = {
  duel: (params) => shot(aim(duel(params))),
  "your-code": (params) => shot(aim({ ...duel(params), tolerance: params.targetRadius / 100 })),
  rifle: (params) => shot(aim(duel(params, { quadraticDrag: params.quadraticDrag }))),
  cover,
  towers,
  lob(params) {
    const { shooter, gravity, apex, horizon } = params;
    return shot(
      lob({ shooter: { position: shooter }, target: route(params), gravity: [0, gravity], apex, horizon }),
    );
  },
};

/** By scene, from what the copied code prints. */
export const FROM_COPIED = {
  aim: (result, { layout }) => (layout === "towers" ? {} : shot(result)),
  missile(result, { layout }) {
    if (["chase", "calibration"].includes(layout)) return {};
    const fate = (name, { status, time }) =>
      status === "hit" ? { [`${name}Hit`]: 1, [`${name}Time`]: time } : { [`${name}Hit`]: 0 };
    if (!result.status)
      return Object.assign({}, ...Object.entries(result).map(([name, state]) => fate(name, state)));
    return result.status === "hit" ? { hit: 1, time: result.time } : { hit: 0 };
  },
  collide: (result, { layout }) =>
    layout === "walk"
      ? vector("position", result.position)
      : { contact: 1, time: result.time, ...vector("normal", result.normal) },
  pilots: ({ entities }) => ({ ships: entities.filter(({ kind }) => kind === "ship").length }),
};
