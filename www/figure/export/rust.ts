// A scene's call as a Rust program.

import {
  type Body,
  type Call,
  clockNote,
  type Duel,
  type Launch,
  type MethodSpec,
  type MissileCall,
  type PathSpec,
} from "./call";

const snake = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const pascal = (name: string) => name.replace(/^./, (letter) => letter.toUpperCase());

/** Numbers become floats, and arrays keep their shape. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "string") return String(value).replace(/^-?\d+$/, "$&.0");
  return `"${value.replace(/["\\]/g, "\\$&").replace(/\p{C}/gu, (odd) => `\\u{${odd.codePointAt(0)?.toString(16)}}`)}"`;
}

const call = (name: string, ...inputs: unknown[]) => `${name}(${inputs.map(literal).join(", ")})`;

/** Sets the public fields of a struct that may grow, and so cannot be written as a literal. */
function assign(owner: string, fields: Record<string, unknown>): string[] {
  return Object.entries(fields).map(([name, value]) => {
    const text = Array.isArray(value) ? `${literal(value)}.into()` : literal(value);
    return `${owner}.${snake(name)} = ${name === "tick" || name === "fieldOfView" ? `Some(${text})` : text};`;
  });
}

/** Points in one array need one length. */
const level = (points: number[][]) =>
  points.map(([x, y, z]) => (points.some((point) => point.length > 2) ? [x, y, z ?? 0] : [x, y]));

function path(spec: PathSpec): string {
  switch (spec.kind) {
    case "linear":
      return call("Path::linear", spec.position, spec.velocity);
    case "circle":
      return call("Path::circle", spec.center, spec.radius, spec.angularSpeed, spec.phase);
    case "waypoints": {
      const [maker, pace] = spec.times ? ["timed", spec.times] : ["at_speed", spec.speed];
      return `Path::waypoints(${call(`Waypoints::${maker}`, level(spec.points), pace)}.smooth(${spec.smooth}).looped(${spec.loop}))`;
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
  return method === "earliest"
    ? "aim(&query)?"
    : `aim(&query.with_method(Method::${pascal(method)}${settings}))?`;
}

function query({ shooter, shot, ...rest }: Duel): string[] {
  const { position, facing, turnRate, ...motion } = shooter;
  const { speed, ...terms } = shot;
  return [
    `let mut query = Query::new(${call("Shooter::at", position)}, &target, ${call("Shot::new", speed)});`,
    ...assign("query.shooter", motion),
    ...(facing ? [`query.shooter.turret = Some(${call("Turret::new", facing, turnRate)});`] : []),
    ...assign("query.shot", terms),
    ...assign("query", rest),
  ];
}

function body(name: string, { position, velocity, rotation, parts }: Body): string[] {
  const part = (spec: Body["parts"][number]) =>
    spec.kind === "sphere"
      ? call("Part::sphere", spec.center, spec.radius)
      : call("Part::triangle", ...spec.points);
  const turn = call(Array.isArray(rotation) ? "Rotation::quaternion" : "Rotation::angle", rotation);
  return [
    `let hull = Collider::new([`,
    ...parts.map((spec) => `    ${part(spec)},`),
    "])?;",
    `let ${name} = Body::new(&hull, ${literal(position)}).${call("with_velocity", velocity)}.with_rotation(${turn});`,
  ];
}

function launch(name: string, spec: Launch): string[] {
  const { kind, boostRange, boostAngle, ...settings } = spec.guidance;
  return [
    `let mut law = ${pascal(kind)}Law::default();`,
    ...assign("law", settings),
    ...(boostRange === undefined ? [] : assign("law.afterburner", { range: boostRange, angle: boostAngle })),
    `let mut launch = ${call("Launch::new", spec.position, spec.heading)}.${call("with_speed", spec.speed)};`,
    `launch.guidance = Guidance::${pascal(kind)}(law);`,
    ...assign("launch.airframe", spec.airframe),
    `let ${snake(name)} = fly(launch)?;`,
  ];
}

/** One value as it is, and several as a tuple. */
const together = (names: string[]) => (names.length > 1 ? `(${names.join(", ")})` : names[0]);

function flights({ launches, target, dt }: MissileCall): string[] {
  const { position, velocity, radius, sway, frequency } = target;
  const axes = (term: (at: (vector: number[]) => string) => string) =>
    `[${[0, 1].map((axis) => term((vector) => literal(vector[axis]))).join(", ")}]`;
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
      const [{ target, ...duel }, [chosen, ...others]] = [input.query, input.methods];
      return [
        ...clockNote(duel),
        `let target = ${path(target)}?;`,
        ...query(duel),
        `let chosen = ${solve(chosen)};`,
        "let every_hit = aim_all(&query)?.hits;",
        ...others.map((other) => `let ${other.method} = ${solve(other)};`),
        `let result = ${together(["chosen", "every_hit", ...others.map((other) => other.method)])};`,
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
      const { a, b, horizon, ignoreSeparating } = input.query;
      const stepped = input.steps ? [`sweep_stepped(&query, ${input.steps})?`] : [];
      return [
        ...body("a", a),
        ...body("b", b),
        `let query = Sweep::new(a, b, ${literal(horizon)}).with_ignore_separating(${ignoreSeparating});`,
        `let result = ${together(["sweep(&query)?", ...stepped])};`,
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
