// A scene's call as a JavaScript program.

import { type Call, clockNote, level, type MethodSpec, methodName } from "./call";
import type { AimCall, CoverCall, MissileCall, TrackCall } from "./calls.generated";
import { prettyJson } from "./text";

const literal = (value: unknown, indent = "") => prettyJson(value, true, indent);

function program(imports: string, body: string): string {
  return `import { init, ${imports} } from "leadshot";\n\nawait init();\n${body}\nconsole.log(result);\n`;
}

function aim({ query, methods: [chosen = {}, ...others], spatial }: AimCall): string {
  const solve = (spec: MethodSpec) =>
    spec.method ? `aim({ ...query, ${literal(spec).slice(2)})` : "aim(query)";
  const angles = spatial ? `up: degrees(y, Math.hypot(x, z)), round: degrees(z, x)` : `angle: degrees(y, x)`;
  return [
    ...clockNote(query),
    `const query = ${literal(query)};`,
    "const degrees = (y, x) => (Math.atan2(y, x) * 180) / Math.PI;",
    `const angles = ({ x, y${spatial ? ", z" : ""} }) => ({ ${angles} });`,
    "const result = {",
    `  ...${solve(chosen)},`,
    "  hits: aimAll(query).hits.map((hit) => ({ ...hit, ...hit.point, ...angles(hit.direction) })),",
    ...others.map((other) => `  ${methodName(other)}: ${solve(other)},`),
    "};",
  ].join("\n");
}

function cover({ query, hill }: CoverCall): string {
  return `const query = ${literal(query)};
const hill = { position: [0, 0], parts: [{ kind: "polygon", points: ${literal(hill)} }] };
const shell = [{ kind: "sphere", center: [0, 0], radius: 0 }];
function fire(arc) {
  const answer = aim({ ...query, arc });
  if (!answer.hit) return null;
  const a = { path: trajectory({ ...query, arc }, answer), parts: shell };
  return sweep({ a, b: hill, horizon: answer.time, ignoreSeparating: true }) ? null : { arc, ...answer };
}
// The first arc that hits and clears the hill.
const result = fire("low") ?? fire("high") ?? { hit: false };`;
}

function track({ memory, now, sightings, query }: TrackCall): string {
  const answer = query
    ? `aim({ ...query, target: tracker.path(${now}) });`
    : "null; // Nothing has been seen yet.";
  return `const tracker = new Tracker({ memory: ${memory} });
const sightings = ${literal(sightings)};
for (const [time, x, y] of sightings) tracker.observe(time, [x, y]);
${query ? `const query = ${literal(query)};\n` : ""}const result = ${answer}`;
}

function flights({ launches, target, dt }: MissileCall): string {
  const { radius, frequency } = target;
  const [position = [], velocity = [], sway = []] = level([target.position, target.velocity, target.sway]);
  const weaves = sway.some((part) => part !== 0);
  const axes = (term: (axis: number) => string) => `[${position.map((_, axis) => term(axis)).join(", ")}]`;
  const bend = (axis: number) => (weaves ? ` + ${sway[axis]} * (1 - Math.cos(${frequency} * t))` : "");
  const swing = (axis: number) =>
    weaves ? ` + ${sway[axis]} * ${frequency} * Math.sin(${frequency} * t)` : "";
  const flown = Object.entries(launches).map(
    ([name, launch]) => `  ${name}: fly(${literal(launch, "  ")}),\n`,
  );
  const result = flown.length > 1 ? `{\n${flown.join("")}}` : `fly(${literal(Object.values(launches)[0])})`;
  return `const target = (t) => ({
  position: ${axes((axis) => `${position[axis]} + ${velocity[axis]} * t${bend(axis)}`)},
  velocity: ${axes((axis) => `${velocity[axis]}${swing(axis)}`)},
  radius: ${radius},
});
function fly(launch) {
  const missile = new Missile(launch);
  let state = missile.state;
  while (state.status === "flying") state = missile.step(target(state.time), ${dt});
  return state;
}
const result = ${result};`;
}

export function javascriptFor({ kind, input }: Call): string {
  switch (kind) {
    case "aim":
      return program("aim, aimAll", aim(input));
    case "cover":
      return program("aim, sweep, trajectory", cover(input));
    case "lob":
      return program("lob", `const result = lob(${literal(input)});`);
    case "track":
      return program("aim, Tracker", track(input));
    case "sweep": {
      const { steps, ...query } = input;
      const stepped = `{ ...sweep(query), stepping: sweep({ ...query, steps: ${steps} }) }`;
      return program(
        "sweep",
        `const query = ${literal(query)};\nconst result = ${steps ? stepped : "sweep(query)"};`,
      );
    }
    case "slide":
      return program("slide", `const result = slide(${literal(input)});`);
    case "missile":
      return program("Missile", flights(input));
    case "world":
      return program(
        "World",
        `const world = World.restore(${literal(input.snapshot)});
// This brings it from the last edit to the moment on the page.
const past = world.step(${input.ticks});
const entities = world.entities().map((entity) => ({ ...entity, ...entity.position }));
const result = { hash: world.hash(), entities, past, events: world.step(600) };`,
      );
  }
}
