import { aim, init } from "leadshot";

export async function shot() {
  await init();
  const { time, direction } = aim({
    shooter: { position: [0, 0] },
    target: { kind: "linear", position: [400, 0], velocity: [0, 60] },
    shot: { speed: 100 },
  });
  return [time, direction.x, direction.y].map((value) => value.toFixed(3)).join(" ");
}
