// Sweeps of prebuilt bodies against Rapier's casts of prebuilt colliders.

import RAPIER from "@dimforge/rapier3d-compat";
import { Collider, sweep } from "leadshot";
import { between, type Row, race } from "./measure";

const PAIRS = 1000;
const HORIZON = 2;
const STILL = { x: 0, y: 0, z: 0 };

const vector = (reach: number) => ({
  x: between(-reach, reach),
  y: between(-reach, reach),
  z: between(-reach, reach),
});

function sphere(): [Collider, RAPIER.ColliderDesc] {
  const radius = between(0.2, 2);
  return [new Collider([{ kind: "sphere", center: STILL, radius }]), RAPIER.ColliderDesc.ball(radius)];
}

function triangle(): [Collider, RAPIER.ColliderDesc] {
  const points = [vector(4), vector(4), vector(4)] as const;
  return [new Collider([{ kind: "triangle", points }]), RAPIER.ColliderDesc.triangle(...points)];
}

function row(work: string, drawA: typeof sphere, drawB: typeof sphere): Row {
  const world = new RAPIER.World(STILL);
  const pairs = Array.from({ length: PAIRS }, () => {
    const [[a, shapeA], [b, shapeB], from, to] = [drawA(), drawB(), vector(15), vector(2.5)];
    const velocity = { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
    const query = {
      a: { position: from, velocity, parts: a },
      b: { position: STILL, parts: b },
      horizon: HORIZON,
    };
    const [mover, other] = [
      world.createCollider(shapeA.setTranslation(from.x, from.y, from.z)),
      world.createCollider(shapeB),
    ];
    return { query, velocity, mover, other };
  });
  const ours = () => pairs.map(({ query }) => sweep(query)?.time);
  const peer = () =>
    pairs.map(
      ({ mover, other, velocity }) =>
        mover.castCollider(velocity, other, STILL, 0, HORIZON, true)?.time_of_impact,
    );
  // Rapier computes in f32 and iterates to a tolerance.
  const theirs = peer();
  const same = ours().filter((time, index) => Math.abs((time ?? -1) - (theirs[index] ?? -1)) < 5e-3).length;
  if (same < 0.98 * PAIRS) throw new Error(`${work}: only ${same} agree with Rapier`);
  const [own, other] = race(ours, peer, 10);
  return {
    work: `${work} from JavaScript`,
    peer: "Rapier",
    times: [own / PAIRS, other / PAIRS],
    goal: 1,
    answers: `${same} agree`,
  };
}

export async function sweepRows(): Promise<Row[]> {
  await RAPIER.init();
  return [
    row("Sphere–sphere", sphere, sphere),
    row("Sphere–triangle", sphere, triangle),
    row("Triangle–triangle", triangle, triangle),
  ];
}
