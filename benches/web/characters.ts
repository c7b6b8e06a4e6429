// Characters that walk a level, beside Rapier's character controller, and a body that slides on a path.

import RAPIER from "@dimforge/rapier3d-compat";
import { Collider, type Part, Path, slide, sweep } from "leadshot";
import { between, type Row, race } from "./measure";

const FRAMES = 1000;
const [RADIUS, HALF_HEIGHT, STEP] = [0.3, 0.6, 0.3];
const UP = { x: 0, y: 1, z: 0 };
const STILL = { x: 0, y: 0, z: 0 };

type Mesh = { positions: Float32Array; indices: Uint32Array };
type Box = { center: [number, number, number]; halfSize: [number, number, number] };

/** A square of one-metre cells about the origin. */
function ground(cells: number, height: (x: number, z: number) => number): Mesh {
  const side = cells + 1;
  const corner = (index: number) => {
    const [x, z] = [Math.floor(index / side) - cells / 2, (index % side) - cells / 2];
    return [x, height(x, z), z];
  };
  const cell = (index: number) => {
    const at = index + Math.floor(index / cells);
    return [at, at + 1, at + side, at + 1, at + side + 1, at + side];
  };
  return {
    positions: new Float32Array(Array.from({ length: side ** 2 }, (_, index) => corner(index)).flat()),
    indices: new Uint32Array(Array.from({ length: cells ** 2 }, (_, index) => cell(index)).flat()),
  };
}

/** Tiles that rise by stairs toward both ends, inside four walls. */
function hall(): Box[] {
  const tiles = Array.from({ length: 144 }, (_, index): Box => {
    const [x, z] = [(index % 12) - 5.5, Math.floor(index / 12) - 5.5];
    return { center: [x, 0.2 * Math.max(Math.abs(x) - 1.5, 0) - 1, z], halfSize: [0.5, 1, 0.5] };
  });
  const walls = [-6.5, 6.5].flatMap((at): Box[] => [
    { center: [at, 2, 0], halfSize: [0.5, 4, 7] },
    { center: [0, 2, at], halfSize: [7, 4, 0.5] },
  ]);
  return [...tiles, ...walls];
}

function walkRow(work: string, parts: Part[], shapes: RAPIER.ColliderDesc[]): Row {
  const world = new RAPIER.World(STILL);
  for (const shape of shapes) world.createCollider(shape);
  const body = world.createCollider(RAPIER.ColliderDesc.capsule(HALF_HEIGHT, RADIUS));
  const controller = world.createCharacterController(0.01);
  controller.enableAutostep(STEP, 0.1, false);
  controller.enableSnapToGround(STEP);
  controller.setMaxSlopeClimbAngle(Math.PI / 4);
  world.step();
  const points = [
    { ...STILL, y: -HALF_HEIGHT },
    { ...STILL, y: HALF_HEIGHT },
  ] as const;
  const [level, capsule] = [new Collider(parts), new Collider([{ kind: "capsule", points, radius: RADIUS }])];

  // Five metres a second, on a new heading every two seconds.
  let heading = 0;
  const moves = Array.from({ length: FRAMES }, (_, frame) => {
    if (frame % 120 === 0) heading = between(0, 2 * Math.PI);
    return { x: Math.cos(heading) / 12, y: -0.05, z: Math.sin(heading) / 12 };
  });
  const start = { x: 0.2, y: 1.5, z: 0.1 };
  const ours = () => {
    let [position, grounded] = [start, 0];
    for (const move of moves) {
      const slid = slide({ position, move, parts: capsule, level, up: UP, step: STEP });
      position = { ...slid.position, z: slid.position.z ?? 0 };
      grounded += Number(slid.grounded);
    }
    return grounded;
  };
  const peer = () => {
    let [position, grounded] = [start, 0];
    for (const move of moves) {
      body.setTranslation(position);
      controller.computeColliderMovement(body, move);
      const { x, y, z } = controller.computedMovement();
      position = { x: position.x + x, y: position.y + y, z: position.z + z };
      grounded += Number(controller.computedGrounded());
    }
    return grounded;
  };
  const grounded = [ours(), peer()];
  if (grounded.some((frames) => frames < 0.8 * FRAMES))
    throw new Error(`${work}: on the ground for ${grounded}`);
  const [own, other] = race(ours, peer, 5);
  return {
    work: `A frame of \`slide\` ${work}, from JavaScript`,
    peer: "Rapier’s character controller",
    times: [own / FRAMES, other / FRAMES],
    goal: 1,
    answers: `on the ground in ${grounded.join(" and ")} frames`,
  };
}

/** A frame of a car that circles on a flat mesh, at each of many places on its lap. */
function carRow(): Row {
  const b = { position: STILL, parts: new Collider([{ kind: "mesh", ...ground(40, () => 0) }]) };
  const parts = new Collider([{ kind: "box", center: [0, 0.5, 0], halfSize: [1, 0.5, 0.6] }]);
  const paths = Array.from({ length: 100 }, (_, phase) => {
    return new Path({ kind: "circle", center: STILL, radius: 5, angularSpeed: 1, phase, axis: UP });
  });
  const rest = { b, horizon: 1 / 60, ignoreSeparating: true };
  const curved = paths.map((path) => ({ a: { path, parts }, ...rest }));
  const straight = paths.map((path) => {
    const position = { ...path.at(0), y: 0 };
    return { a: { position, velocity: [position.z ?? 0, 0, -position.x] as const, parts }, ...rest };
  });
  if ([...curved, ...straight].some((query) => sweep(query))) throw new Error("The car has met its floor");
  const [own, other] = race(
    () => curved.map(sweep),
    () => straight.map(sweep),
    10,
  );
  return {
    work: "A frame of a car that circles on a mesh",
    peer: "the same with a velocity",
    times: [own / paths.length, other / paths.length],
    goal: 0.1,
    answers: "no contact",
  };
}

export async function characterRows(): Promise<Row[]> {
  await RAPIER.init();
  const [hills, boxes] = [ground(100, (x, z) => 2 * Math.sin(x / 7) * Math.cos(z / 5)), hall()];
  const cuboid = ({ center, halfSize }: Box) =>
    RAPIER.ColliderDesc.cuboid(...halfSize).setTranslation(...center);
  return [
    walkRow(
      "over hills",
      [{ kind: "mesh", ...hills }],
      [RAPIER.ColliderDesc.trimesh(hills.positions, hills.indices)],
    ),
    walkRow(
      "among tiles, stairs and walls",
      boxes.map((box) => ({ kind: "box", ...box })),
      boxes.map(cuboid),
    ),
    carRow(),
  ];
}
