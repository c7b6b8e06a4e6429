// Sweeps of prebuilt bodies against Rapier's casts of prebuilt colliders.

import RAPIER from "@dimforge/rapier3d-compat";
import { Collider, type Part, sweep } from "leadshot";
import { firstTouch, type Gap, type Point, toTriangle } from "./distance";
import { between, type Row, race } from "./measure";

const PAIRS = 1000;
const HORIZON = 2;
/** Rapier computes in f32, and iterates to a tolerance. */
const TOLERANCE = 5e-3;
const STILL = { x: 0, y: 0, z: 0 };

const vector = (reach: number) => ({
  x: between(-reach, reach),
  y: between(-reach, reach),
  z: between(-reach, reach),
});

/** A shape for each side, and as the points within `radius` of its `corners`' hull. */
interface Shape {
  ours: Collider;
  peer: RAPIER.ColliderDesc;
  corners: readonly [Point, Point, Point];
  radius: number;
}

function sphere(): Shape {
  const radius = between(0.2, 2);
  const ours = new Collider([{ kind: "sphere", center: STILL, radius }]);
  return { ours, peer: RAPIER.ColliderDesc.ball(radius), corners: [STILL, STILL, STILL], radius };
}

function triangle(): Shape {
  const corners = [vector(4), vector(4), vector(4)] as const;
  const ours = new Collider([{ kind: "triangle", points: corners }]);
  return { ours, peer: RAPIER.ColliderDesc.triangle(...corners), corners, radius: 0 };
}

function row(work: string, drawA: typeof sphere, drawB: typeof sphere): Row {
  const world = new RAPIER.World(STILL);
  const pairs = Array.from({ length: PAIRS }, () => {
    const [a, b, from, to] = [drawA(), drawB(), vector(15), vector(2.5)];
    const velocity = { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
    const query = {
      a: { position: from, velocity, parts: a.ours },
      b: { position: STILL, parts: b.ours },
      horizon: HORIZON,
    };
    const [mover, other] = [
      world.createCollider(a.peer.setTranslation(from.x, from.y, from.z)),
      world.createCollider(b.peer),
    ];
    const gap: Gap = (time) => {
      const center = {
        x: from.x + velocity.x * time,
        y: from.y + velocity.y * time,
        z: from.z + velocity.z * time,
      };
      return toTriangle(center, b.corners) - a.radius - b.radius;
    };
    return { query, velocity, mover, other, gap };
  });
  const ours = () => pairs.map(({ query }) => sweep(query)?.time);
  const peer = () =>
    pairs.map(
      ({ mover, other, velocity }) =>
        mover.castCollider(velocity, other, STILL, 0, HORIZON, true)?.time_of_impact,
    );
  return compared(work, ours, peer, 1, drawA === sphere ? pairs.map(({ gap }) => gap) : undefined);
}

type Time = number | undefined;

const differ = (one: Time, other: Time, tolerance: number) =>
  !(Math.abs((one ?? -1) - (other ?? -1)) < tolerance);

/** Holds every time of ours to a search on distance, and says what is wrong with those of Rapier's that differ. */
function causes(work: string, gaps: Gap[], ours: Time[], theirs: Time[]): string {
  const short: number[] = [];
  let late = 0;
  for (const [index, gap] of gaps.entries()) {
    const [truth, own, other] = [firstTouch(gap, HORIZON), ours[index], theirs[index]];
    if (differ(own, truth, 1e-9)) throw new Error(`${work}: pair ${index} touches at ${truth}, not ${own}`);
    if (!differ(own, other, TOLERANCE)) continue;
    if (other !== undefined && other < (truth ?? Infinity)) short.push(gap(other));
    else late++;
  }
  return (
    (short.length > 0
      ? `; in ${short.length} Rapier reports a contact across a gap of up to ${Math.max(...short).toPrecision(2)}`
      : "") + (late > 0 ? `; Rapier is late or misses in ${late}` : "")
  );
}

function compared(work: string, ours: () => Time[], peer: () => Time[], goal: number, gaps?: Gap[]): Row {
  const [times, theirs] = [ours(), peer()];
  const same = times.filter((time, index) => !differ(time, theirs[index], TOLERANCE)).length;
  if (same < 0.98 * PAIRS) throw new Error(`${work}: only ${same} agree with Rapier`);
  const rest = gaps ? causes(work, gaps, times, theirs) : same < PAIRS ? "; the rest are unexplained" : "";
  const [own, other] = race(ours, peer, 10);
  return {
    work: `${work} from JavaScript`,
    peer: "Rapier",
    times: [own / PAIRS, other / PAIRS],
    goal,
    answers: `${same} agree${rest}`,
  };
}

/** Rays from above, slanting down onto a level 100 across. */
function rayRow(work: string, parts: Part[], shapes: RAPIER.ColliderDesc[]): Row {
  const world = new RAPIER.World(STILL);
  for (const shape of shapes) world.createCollider(shape);
  world.step();
  const [level, point] = [new Collider(parts), new Collider([{ kind: "sphere", center: STILL, radius: 0 }])];
  const rays = Array.from({ length: PAIRS }, () => {
    const [position, to] = [{ ...vector(50), y: 12 }, vector(50)];
    const velocity = { x: to.x - position.x, y: -12, z: to.z - position.z };
    const query = {
      a: { position, velocity, parts: point },
      b: { position: STILL, parts: level },
      horizon: HORIZON,
    };
    return { query, ray: new RAPIER.Ray(position, velocity) };
  });
  const ours = () => rays.map(({ query }) => sweep(query)?.time);
  const peer = () => rays.map(({ ray }) => world.castRayAndGetNormal(ray, HORIZON, true)?.timeOfImpact);
  return compared(`A ray against ${work}`, ours, peer, 1.3);
}

function terrainRow(): Row {
  const SIDE = 159;
  const corner = (index: number) => {
    const [x, z] = [((index % SIDE) / SIDE - 0.5) * 100, (Math.floor(index / SIDE) / SIDE - 0.5) * 100];
    return [x, 3 * Math.sin(x / 7) * Math.cos(z / 5), z];
  };
  const cell = (index: number) => {
    const at = index + Math.floor(index / (SIDE - 1));
    return [at, at + 1, at + SIDE, at + 1, at + SIDE + 1, at + SIDE];
  };
  const positions = new Float32Array(Array.from({ length: SIDE ** 2 }, (_, index) => corner(index)).flat());
  const indices = new Uint32Array(Array.from({ length: (SIDE - 1) ** 2 }, (_, index) => cell(index)).flat());
  return rayRow(
    "50,000 triangles",
    [{ kind: "mesh", positions, indices }],
    [RAPIER.ColliderDesc.trimesh(positions, indices)],
  );
}

function cratesRow(): Row {
  const crates = Array.from({ length: 500 }, () => ({
    kind: "box" as const,
    center: { ...vector(50), y: between(0, 4) },
    halfSize: [between(0.5, 2), between(0.5, 2), between(0.5, 2)] as const,
  }));
  const shapes = crates.map(({ center: { x, y, z }, halfSize }) =>
    RAPIER.ColliderDesc.cuboid(...halfSize).setTranslation(x, y, z),
  );
  return rayRow("500 crates", crates, shapes);
}

export async function sweepRows(): Promise<Row[]> {
  await RAPIER.init();
  return [
    row("Sphere–sphere", sphere, sphere),
    row("Sphere–triangle", sphere, triangle),
    row("Triangle–triangle", triangle, triangle),
    terrainRow(),
    cratesRow(),
  ];
}
