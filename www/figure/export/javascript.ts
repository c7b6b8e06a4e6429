// A scene's call as a JavaScript program.

import type { Call, MissileCall } from "./call";
import { prettyJson } from "./text";

const literal = (value: unknown) => prettyJson(value, true);

function program(imports: string, body: string): string {
  return `import { init, ${imports} } from "leadshot";\n\nawait init();\n${body}\nconsole.log(result);\n`;
}

function flight({ launch, target, dt }: MissileCall): string {
  const { position, velocity, radius, sway, frequency } = target;
  const weaves = sway.some((part) => part !== 0);
  const axes = (term: (axis: number) => string) => `[${term(0)}, ${term(1)}]`;
  const bend = (axis: number) => (weaves ? ` + ${sway[axis]} * (1 - Math.cos(${frequency} * t))` : "");
  const swing = (axis: number) =>
    weaves ? ` + ${sway[axis]} * ${frequency} * Math.sin(${frequency} * t)` : "";
  return `const missile = new Missile(${literal(launch)});
const target = (t) => ({
  position: ${axes((axis) => `${position[axis]} + ${velocity[axis]} * t${bend(axis)}`)},
  velocity: ${axes((axis) => `${velocity[axis]}${swing(axis)}`)},
  radius: ${radius},
});
let result = missile.state;
while (result.status === "flying") result = missile.step(target(result.time), ${dt});`;
}

export function javascriptFor({ kind, input }: Call): string {
  switch (kind) {
    case "aim":
    case "sweep":
      return program(kind, `const result = ${kind}(${literal(input)});`);
    case "track": {
      const { memory, now, sightings, ...query } = input;
      return program(
        "aim, Tracker",
        `const tracker = new Tracker({ memory: ${memory} });
const sightings = ${literal(sightings)};
for (const [time, x, y] of sightings) tracker.observe(time, [x, y]);
const query = ${literal(query)};
const result = aim({ ...query, target: tracker.path(${now}) });`,
      );
    }
    case "missile":
      return program("Missile", flight(input));
    case "world":
      return program(
        "World",
        `const world = World.restore(${literal(input)});\nconst result = { hash: world.hash(), events: world.step(600) };`,
      );
  }
}
