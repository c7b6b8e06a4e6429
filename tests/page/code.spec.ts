// The copied calls are run, in Node and by cargo, and must give what the scene showed.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { open, sentence, test } from "./figure";
import { ask } from "./host";

test.use({ reducedMotion: "reduce" });

const FOLDER = "target/copied-calls";
const CASES = [
  ...["sine", "straight", "circle", "draw", "mouse", "wind", "slow-turret", "moving-shooter", "space"].map(
    (preset) => ["aim", preset],
  ),
  ["aim", "artillery", { tick: 0.1, method: "golden", horizon: 3 }],
  ["collide", "ships"],
  ["collide", "space", { tiltA: 20 }],
  ["missile", "reach", { fieldOfView: 340 }],
  ["missile", "race", { layout: "single", weave: 1 }],
  ["pilots", "command"],
];

test("copied JavaScript and Rust give the scene's result", async ({ page }) => {
  test.setTimeout(300_000);
  await open(page);
  mkdirSync(FOLDER, { recursive: true });
  const [programs, results] = [[], []];
  for (const [scene, preset, params = {}] of CASES) {
    await ask(page, "load", scene, preset);
    await ask(page, "setParams", params);
    // It is inside this package, so it imports "leadshot" as a user's program does.
    writeFileSync(
      `${FOLDER}/call.js`,
      (await ask(page, "export", "javascript")).replace("log(result)", "log(JSON.stringify(result))"),
    );
    const result = JSON.parse(execFileSync("node", [`${FOLDER}/call.js`], { encoding: "utf8" }));
    if (scene === "pilots") expect(result.events.some((event) => event.kind === "jobDone")).toBe(true);
    else await expect(sentence(page), preset).toContainText(`after ${result.time.toFixed(2)} s`);
    results.push(result);
    programs.push(await ask(page, "export", "rust"));
  }
  const modules = programs.map(
    (program, index) => `mod call${index} { ${program.replace("fn main", "pub fn main")} }`,
  );
  const calls = programs.map((_, index) => `call${index}::main().unwrap();`);
  writeFileSync(`${FOLDER}/main.rs`, `${modules.join("\n")}\nfn main() { ${calls.join(" ")} }`);
  execFileSync("cargo", ["build", "--quiet", "--lib"]);
  const built = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug`;
  const link = ["--extern", `leadshot=${built}/libleadshot.rlib`, "-L", `${built}/deps`];
  execFileSync("rustc", [
    "--edition=2024",
    "-Dwarnings",
    ...link,
    `${FOLDER}/main.rs`,
    "-o",
    `${FOLDER}/calls`,
  ]);
  const lines = execFileSync(`${FOLDER}/calls`, { encoding: "utf8" }).trim().split("\n");
  for (const [index, { time, hash }] of results.entries()) {
    if (hash) expect(lines[index]).toContain(hash);
    else expect(Number(lines[index].match(/\btime: ([\d.]+)/)[1]), CASES[index][1]).toBeCloseTo(time, 6);
  }
});
