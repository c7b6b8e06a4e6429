import * as aiming from "leadshot/aim";
import * as colliding from "leadshot/collide";
import * as flying from "leadshot/missile";

export async function parts() {
  await Promise.all([aiming.init(), colliding.init(), flying.init()]);
  const target = { kind: "linear", position: [400, 0], velocity: [0, 60] };
  const shot = aiming.aim({ shooter: { position: [0, 0] }, target, shot: { speed: 100 } });
  const ball = [{ kind: "sphere", center: [0, 0], radius: 1 }];
  const contact = colliding.sweep({
    a: { parts: ball, position: [0, 0], velocity: [2, 0] },
    b: { parts: ball, position: [10, 0] },
    horizon: 9,
  });
  const flight = new flying.Missile({ position: [0, 0], heading: 0 }).step(
    { position: [100, 0], radius: 5 },
    5,
  );
  return `${shot.time} ${contact.time} ${flight.status}`;
}
