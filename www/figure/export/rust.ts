// A scene's call as a Rust program.

import { type Call, clockNote, type Duel, level, type MethodSpec, methodName } from "./call";
import type { Body, MissileCall, MissileOptions, Part, PathSpec } from "./calls.generated";

const snake = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const pascal = (name: string) => name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());

/** Numbers become floats, and arrays keep their shape. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "string") return String(value).replace(/^-?\d+$/, "$&.0");
  return `"${value.replace(/["\\]/g, "\\$&").replace(/\p{C}/gu, (odd) => `\\u{${odd.codePointAt(0)?.toString(16)}}`)}"`;
}

const call = (name: string, ...inputs: unknown[]) => `${name}(${inputs.map(literal).join(", ")})`;

/** Every settings struct has a builder for each field, named after it. */
function built(start: string, fields: object): string {
  const setters = Object.entries(fields).filter(([, value]) => value !== undefined);
  return start + setters.map(([name, value]) => `.${call(`with_${snake(name)}`, value)}`).join("");
}

/** The builder of a field that holds an enum. */
const variant = (field: string, type: string, name?: string) =>
  name ? `.with_${field}(${type}::${pascal(name)})` : "";

function path(spec: PathSpec): string {
  switch (spec.kind) {
    case "linear":
      return spec.acceleration.some(Boolean)
        ? call("Path::accelerating", spec.position, spec.velocity, spec.acceleration)
        : call("Path::linear", spec.position, spec.velocity);
    case "callback":
      throw new Error("a callback cannot be copied");
    case "circle":
      return call("Path::circle", spec.center, spec.radius, spec.angularSpeed, spec.phase);
    case "bezier":
    case "waypoints": {
      const [maker, pace] = spec.times ? ["timed", spec.times] : ["at_speed", spec.speed];
      const smooth = spec.kind === "waypoints" ? `.smooth(${spec.smooth})` : "";
      const route = `${call(`Waypoints::${maker}`, level(spec.points), pace)}${smooth}.looped(${spec.loop})`;
      return `Path::${spec.kind}(${route}${variant("end", "PathEnd", spec.end)})`;
    }
    case "formula": {
      const params = Object.entries(spec.params).map((param) => call("", ...param));
      const texts = [spec.x, spec.y, ...(spec.z === undefined ? [] : [spec.z])].map(literal);
      return `Path::formula${texts.length > 2 ? "_3d" : ""}(${texts.join(", ")}, &[${params.join(", ")}])`;
    }
  }
}

function solve({ method, pieces, precision }: MethodSpec): string {
  const settings = pieces ? ` { pieces: ${pieces}, precision: ${literal(precision)} }` : "";
  return !method ? "aim(&query)?" : `aim(&query.with_method(Method::${pascal(method)}${settings}))?`;
}

function query({ shooter, shot, arc, ...rest }: Duel): string[] {
  const { position, facing, turnRate, mount, ...motion } = shooter;
  const { speed, integrator, ...terms } = shot;
  const { forward, ...limits } = mount ?? { forward: undefined };
  const mounted = forward ? `.with_mount(${built(call("Mount::new", forward), limits)})` : "";
  const turret = facing ? `.with_turret(${call("Turret::new", facing, turnRate)})` : "";
  return [
    `let shooter = ${built(call("Shooter::at", position), motion)}${turret}${mounted};`,
    `let shot = ${built(call("Shot::new", speed), terms)}${variant("integrator", "Integrator", integrator)};`,
    `let query = ${built("Query::new(shooter, &target, shot)", rest)}${variant("arc", "ShotArc", arc)};`,
  ];
}

const turn = (rotation: Body["rotation"]) =>
  call(Array.isArray(rotation) ? "Rotation::quaternion" : "Rotation::angle", rotation ?? 0);

function part(spec: Part): string {
  switch (spec.kind) {
    case "sphere":
      return call("Part::sphere", spec.center, spec.radius);
    case "triangle":
      return call("Part::triangle", ...spec.points);
    case "capsule":
      return call("Part::capsule", ...spec.points, spec.radius);
    case "box":
      return `Part::cuboid(${literal(spec.center)}, ${literal(spec.halfSize)}, ${turn(spec.rotation)})`;
    case "polygon":
      return call("Part::polygon", level(spec.points));
    case "mesh":
      throw new Error("no scene has a mesh");
  }
}

const collider = (name: string, parts: Part[]) => [
  `let ${name} = Collider::new([`,
  ...parts.map((spec) => `    ${part(spec)},`),
  "])?;",
];

function body(name: string, { position, velocity, rotation, angularVelocity, parts }: Body): string[] {
  const motion = { velocity, [Array.isArray(angularVelocity) ? "angularVelocity" : "spin"]: angularVelocity };
  return [
    ...collider("hull", parts),
    `let ${name} = ${built(`Body::new(&hull, ${literal(position)})`, motion)}${rotation ? `.with_rotation(${turn(rotation)})` : ""};`,
  ];
}

function launch(name: string, options: MissileOptions): string[] {
  const { position, heading, direction, airframe, guidance, ...rest } = options;
  const {
    kind,
    boostRange: range,
    boostAngle: angle,
    ...settings
  } = { boostRange: undefined, boostAngle: undefined, ...guidance };
  const boost =
    range === undefined ? "" : `.with_afterburner(${built("Afterburner::default()", { range, angle })})`;
  return [
    `let airframe = ${built("Airframe::default()", airframe)};`,
    `let guidance = Guidance::${pascal(kind)}(${built(`${pascal(kind)}Law::default()`, settings)}${boost});`,
    `let launch = ${built(direction ? call("Launch::toward", position, direction) : call("Launch::new", position, heading), rest)};`,
    `let ${snake(name)} = fly(launch.with_airframe(airframe).with_guidance(guidance))?;`,
  ];
}

/** One value as it is, and several as a tuple. */
const together = (names: string[]) => (names.length > 1 ? `(${names.join(", ")})` : names[0]);

function flights({ launches, target, dt }: MissileCall): string[] {
  const { radius, frequency } = target;
  const [position = [], velocity = [], sway = []] = level([target.position, target.velocity, target.sway]);
  const axes = (term: (at: (vector: number[]) => string) => string) =>
    `[${position.map((_, axis) => term((vector) => literal(vector[axis]))).join(", ")}]`;
  const [weaves, rate] = [sway.some((part) => part !== 0), literal(frequency)];
  return [
    "let fly = |launch: Launch| -> Result<MissileState> {",
    "    let mut missile = Missile::new(launch)?;",
    "    let mut state = missile.state();",
    "    while state.status == MissileStatus::Flying {",
    "        let t = state.time;",
    `        let position = ${axes((at) => `${at(position)} + ${at(velocity)} * t${weaves ? ` + ${at(sway)} * (1.0 - (${rate} * t).cos())` : ""}`)};`,
    `        let velocity = ${axes((at) => `${at(velocity)}${weaves ? ` + ${at(sway)} * ${rate} * (${rate} * t).sin()` : ""}`)};`,
    `        let target = MissileTarget::new(position, ${literal(radius)}).with_velocity(velocity);`,
    `        state = missile.step(Some(target), ${literal(dt)})?;`,
    "    }",
    "    Ok(state)",
    "};",
    ...Object.entries(launches).flatMap(([name, spec]) => launch(name, spec)),
    `let result = ${together(Object.keys(launches).map(snake))};`,
  ];
}

function statements({ kind, input }: Call): string[] {
  switch (kind) {
    case "aim": {
      const [{ target, ...duel }, [chosen = {}, ...others]] = [input.query, input.methods];
      return [
        ...clockNote(duel),
        `let target = ${path(target)}?;`,
        ...query(duel),
        `let chosen = ${solve(chosen)};`,
        "let every_hit = aim_all(&query)?.hits;",
        ...others.map((other) => `let ${methodName(other)} = ${solve(other)};`),
        `let result = ${together(["chosen", "every_hit", ...others.map(methodName)])};`,
      ];
    }
    case "cover": {
      const { target, ...duel } = input.query;
      return [
        `let target = ${path(target)}?;`,
        ...query(duel),
        ...collider("hill", [{ kind: "polygon", points: input.hill }]),
        "let shell = Collider::new([Part::sphere([0.0, 0.0], 0.0)])?;",
        "// The first arc that hits and clears the hill.",
        "let mut result = None;",
        "for arc in [ShotArc::Low, ShotArc::High] {",
        "    let query = query.with_arc(arc);",
        "    let answer = aim(&query)?;",
        "    if answer.hit && result.is_none() {",
        "        let path = trajectory(&query, &answer)?;",
        "        let flight = Sweep::new(Body::along(&shell, &path), Body::new(&hill, [0.0, 0.0]), answer.time);",
        "        result = sweep(&flight.with_ignore_separating(true))?.is_none().then_some(answer);",
        "    }",
        "}",
      ];
    }
    case "lob": {
      const { shooter, target, gravity, apex, angle, time, ...rest } = input;
      const [name, value] = Object.entries({ apex, angle, time }).find(
        ([, value]) => value !== undefined,
      ) ?? [""];
      const inputs = [
        call("Shooter::at", shooter.position),
        "&target",
        literal(gravity),
        call(`LobShape::${pascal(name)}`, value),
      ];
      return [
        `let target = ${path(target)}?;`,
        `let result = lob(&${built(`LobQuery::new(${inputs.join(", ")})`, rest)})?;`,
      ];
    }
    case "track":
      if (!input.query) return ["// Nothing has been seen yet.", "let result: Option<Aim> = None;"];
      return [
        `let mut tracker = Tracker::new().${call("with_memory", input.memory)}?;`,
        `for [time, x, y] in ${literal(input.sightings)} {`,
        "    tracker.observe(time, [x, y])?;",
        "}",
        `let target = tracker.${call("path", input.now)}?;`,
        ...query(input.query),
        "let result = aim(&query)?;",
      ];
    case "sweep": {
      const { a, b, horizon, steps, ...settings } = input;
      const stepped = steps ? [`sweep_stepped(&query, ${steps})?`] : [];
      return [
        ...body("a", a),
        ...body("b", b),
        `let query = ${built(`Sweep::new(a, b, ${literal(horizon)})`, settings)};`,
        `let result = ${together(["sweep(&query)?", ...stepped])};`,
      ];
    }
    case "slide": {
      const { position, move, parts, level: ground, ...settings } = input;
      const start = `Slide::new(&character, ${literal(position)}, ${literal(move)}, &level)`;
      return [
        ...collider("character", parts),
        ...collider("level", ground),
        `let result = slide(&${built(start, settings)})?;`,
      ];
    }
    case "missile":
      return flights(input);
    case "world":
      return [
        `let mut world = ${call("World::restore", input.snapshot)}?;`,
        "// This brings it from the last edit to the moment on the page.",
        `let past = world.step(${input.ticks})?;`,
        "let entities: Vec<Entity> = world.entities().collect();",
        "let result = (world.hash(), entities, past, world.step(600)?);",
      ];
  }
}

export function rustFor(spec: Call): string {
  const lines = [...statements(spec), 'println!("{result:?}");', "Ok(())"];
  return `use leadshot::*;\n\nfn main() -> Result<()> {\n${lines.map((line) => `    ${line}\n`).join("")}}\n`;
}
