// The copied calls are run, in Node and by cargo, and must give what the scene showed.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { copiedResult, shown } from "./copied";
import { frames, open, sentence, test } from "./figure";
import { ask } from "./host";

test.use({ reducedMotion: "reduce" });

const FOLDER = "target/copied-calls";
const CASES = [
  ...["sine", "straight", "circle", "draw", "mouse", "wind", "slow-turret", "moving-shooter", "space"].map(
    (preset) => ["aim", preset],
  ),
  ["aim", "artillery", { tick: 0.1, method: "golden", horizon: 3 }],
  ["aim", "artillery"],
  ...["godot", "physx", "box2d-2", "box2d-3", "rapier"].map((engine) => ["aim", "engine", { engine }]),
  [
    "aim",
    "artillery",
    {
      path: "bezier",
      vanish: true,
      arc: "low",
      mount: true,
      maxTraverse: 90,
      minTraverse: -120,
      maxRange: 900,
      pathRate: 0.5,
      quadraticDrag: 0.0002,
      tick: 0.02,
      explicit: true,
    },
  ],
  [
    "aim",
    "draw",
    {
      points: [
        [-200, 0, 900],
        [0, 150, -900],
        [250, 40, 0],
      ],
      times: [0, 1.5, 6],
    },
  ],
  ["collide", "tunnelling", { steps: 40 }],
  ["missile", "race", { gain: 2.5, interval: 0.2 }],
  ["missile", "dead-zone"],
  ["collide", "ships"],
  ["collide", "space", { tiltA: 20 }],
  ["missile", "reach", { fieldOfView: 340 }],
  ["missile", "race", { layout: "single", weave: 1 }],
  ["pilots", "command"],
];

/** The first table has a row for each hit, missile or way of sweeping that the code gives. */
async function expectSameRows(page, scene, result) {
  const names = await page.locator(".tables table").first().getByRole("rowheader").allTextContents();
  const key = (name) => name.toLowerCase().replace(/ \w/, (start) => start[1].toUpperCase());
  const answers = {
    aim: () => result.hits,
    collide: () => [result, result.stepping].filter(Boolean),
    missile: () => ("time" in result ? [result] : names.map((name) => result[key(name)])),
  }[scene]();
  expect(answers).toHaveLength(names.length);
  for (const [index, { time, status }] of answers.entries()) {
    const numbers = await shown(page, names[index]);
    // A missile that misses shows only its fuel.
    if (status === "spent") expect(numbers).toEqual([0]);
    else expect(numbers[0], names[index]).toBeCloseTo(time, 3);
  }
}

/** Every time that a result holds. */
function times(result) {
  if (!("time" in result)) return Object.values(result).flatMap(times);
  const more = [
    ...(result.hits ?? []),
    ...["earliest", "golden", "quadratic", "vector", "stepping"].map((key) => result[key]),
  ];
  return [result, ...more].filter(Boolean).map(({ time }) => time);
}

/** Compiles the Rust programs as one, and gives the line that each prints. */
function printedBy(programs, name) {
  mkdirSync(FOLDER, { recursive: true });
  const modules = programs.map(
    (program, index) => `mod call${index} { ${program.replace("fn main", "pub fn main")} }`,
  );
  const calls = programs.map((_, index) => `call${index}::main().unwrap();`);
  writeFileSync(`${FOLDER}/${name}.rs`, `${modules.join("\n")}\nfn main() { ${calls.join(" ")} }`);
  execFileSync("cargo", ["build", "--quiet", "--lib"]);
  const built = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug`;
  const link = ["--extern", `leadshot=${built}/libleadshot.rlib`, "-L", `${built}/deps`];
  execFileSync("rustc", [
    "--edition=2024",
    "-Dwarnings",
    ...link,
    `${FOLDER}/${name}.rs`,
    "-o",
    `${FOLDER}/${name}`,
  ]);
  return execFileSync(`${FOLDER}/${name}`, { encoding: "utf8" }).trim().split("\n");
}

test("copied JavaScript and Rust give the scene's result", async ({ page }) => {
  test.setTimeout(300_000);
  await open(page);
  const [programs, results] = [[], []];
  for (const [scene, preset, params = {}] of CASES) {
    await ask(page, "load", scene, preset);
    await ask(page, "setParams", params);
    await frames(page);
    const result = await copiedResult(page);
    if (scene === "pilots") expect(result.events.some((event) => event.kind === "jobDone")).toBe(true);
    else if ("time" in result)
      await expect(sentence(page), preset).toContainText(`after ${result.time.toFixed(2)} s`);
    if (preset !== "mouse" && scene !== "pilots") await expectSameRows(page, scene, result);
    results.push(result);
    programs.push(await ask(page, "export", "rust"));
  }
  const lines = printedBy(programs, "calls");
  const sorted = (numbers) => numbers.map((time) => Number(time).toFixed(5)).sort();
  for (const [index, result] of results.entries()) {
    const printed = [...lines[index].matchAll(/\btime: ([\d.]+)/g)].map((match) => match[1]);
    if (result.hash) expect(lines[index]).toContain(result.hash);
    else expect(sorted(printed), CASES[index][1]).toEqual(sorted(times(result)));
  }
});

test("the copied mortar fires the arc that the scene does, and none that is blocked", async ({ page }) => {
  test.setTimeout(300_000);
  await open(page, "aim", "cover");
  const [programs, times] = [[], []];
  for (const [params, arc] of [[{}, "high"], [{ speed: 520 }], [{ hill: [30, -120] }, "low"]]) {
    await ask(page, "setParams", params);
    const [result, { values }] = [await copiedResult(page), await ask(page, "getResult")];
    expect([result.arc, result.time]).toEqual([arc, values.time]);
    times.push(String(values.time));
    programs.push(await ask(page, "export", "rust"));
  }
  expect(printedBy(programs, "mortars").map((line) => String(line.match(/ time: ([\d.]+)/)?.[1]))).toEqual(
    times,
  );
});

test("a copied slide ends where the character is", async ({ page }) => {
  test.setTimeout(300_000);
  await open(page, "collide", "walk");
  const [programs, places] = [[], []];
  for (const params of [{}, { shape: "box", maxSlope: 70 }, { shape: "sphere", step: 0 }]) {
    await ask(page, "setParams", params);
    await ask(page, "seek", 5);
    const { positionX: x, positionY: y, grounded } = (await ask(page, "getResult")).values;
    expect(await copiedResult(page)).toMatchObject({ position: { x, y }, grounded: grounded === 1 });
    places.push([x, y]);
    programs.push(await ask(page, "export", "rust"));
  }
  const place = (line) =>
    line
      .match(/x: (\S+), y: (\S+),/)
      .slice(1)
      .map(Number);
  expect(printedBy(programs, "slides").map(place)).toEqual(places);
});
