// A scene's call as a Rust program.

import type { AimCall, Body, Call, MissileCall, PathSpec } from "./call";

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
    case "waypoints":
      return `Path::waypoints(${call("Waypoints::at_speed", level(spec.points), spec.speed)}.smooth(${spec.smooth}).looped(${spec.loop}))`;
    case "formula": {
      const params = Object.entries(spec.params).map((param) => call("", ...param));
      const texts = [spec.x, spec.y, ...(spec.z === undefined ? [] : [spec.z])].map(literal);
      return `Path::formula${texts.length > 2 ? "_3d" : ""}(${texts.join(", ")}, &[${params.join(", ")}])`;
    }
  }
}

function aim({ shooter, shot, method, pieces, precision, ...rest }: Omit<AimCall, "target">): string[] {
  const { position, facing, turnRate, ...motion } = shooter;
  const { speed, ...terms } = shot;
  const settings = pieces ? ` { pieces: ${pieces}, precision: ${literal(precision)} }` : "";
  return [
    `let mut query = Query::new(${call("Shooter::at", position)}, &target, ${call("Shot::new", speed)});`,
    ...assign("query.shooter", motion),
    ...(facing ? [`query.shooter.turret = Some(${call("Turret::new", facing, turnRate)});`] : []),
    ...assign("query.shot", terms),
    ...assign("query", rest),
    `query.method = Method::${pascal(method)}${settings};`,
    "let result = aim(&query)?;",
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

function flight({ launch, target, dt }: MissileCall): string[] {
  const { kind, boostRange, boostAngle, ...settings } = launch.guidance;
  const { position, velocity, radius, sway, frequency } = target;
  const axes = (term: (at: (vector: number[]) => string) => string) =>
    `[${[0, 1].map((axis) => term((vector) => literal(vector[axis]))).join(", ")}]`;
  const [weaves, rate] = [sway.some((part) => part !== 0), literal(frequency)];
  return [
    `let mut law = ${pascal(kind)}Law::default();`,
    ...assign("law", settings),
    ...(boostRange === undefined ? [] : assign("law.afterburner", { range: boostRange, angle: boostAngle })),
    `let mut launch = ${call("Launch::new", launch.position, launch.heading)}.${call("with_speed", launch.speed)};`,
    `launch.guidance = Guidance::${pascal(kind)}(law);`,
    ...assign("launch.airframe", launch.airframe),
    "let mut missile = Missile::new(launch)?;",
    "let mut result = missile.state();",
    "while result.status == MissileStatus::Flying {",
    "    let t = result.time;",
    `    let position = ${axes((at) => `${at(position)} + ${at(velocity)} * t${weaves ? ` + ${at(sway)} * (1.0 - (${rate} * t).cos())` : ""}`)};`,
    `    let velocity = ${axes((at) => `${at(velocity)}${weaves ? ` + ${at(sway)} * ${rate} * (${rate} * t).sin()` : ""}`)};`,
    `    let target = MissileTarget::new(position, ${literal(radius)}).with_velocity(velocity);`,
    `    result = missile.step(Some(target), ${literal(dt)})?;`,
    "}",
  ];
}

function statements({ kind, input }: Call): string[] {
  switch (kind) {
    case "aim": {
      const { target, ...query } = input;
      return [`let target = ${path(target)}?;`, ...aim(query)];
    }
    case "track": {
      const { memory, now, sightings, ...query } = input;
      return [
        `let mut tracker = Tracker::new().${call("with_memory", memory)}?;`,
        `for [time, x, y] in ${literal(sightings)} {`,
        "    tracker.observe(time, [x, y])?;",
        "}",
        `let target = tracker.${call("path", now)}?;`,
        ...aim(query),
      ];
    }
    case "sweep":
      return [
        ...body("a", input.a),
        ...body("b", input.b),
        `let result = sweep(&Sweep::new(a, b, ${literal(input.horizon)}).with_ignore_separating(${input.ignoreSeparating}))?;`,
      ];
    case "missile":
      return flight(input);
    case "world":
      return [
        `let mut world = ${call("World::restore", input)}?;`,
        "let result = (world.hash(), world.step(600)?);",
      ];
  }
}

export function rustFor(spec: Call): string {
  const lines = [...statements(spec), 'println!("{result:?}");', "Ok(())"];
  return `use leadshot::*;\n\nfn main() -> Result<()> {\n${lines.map((line) => `    ${line}\n`).join("")}}\n`;
}
