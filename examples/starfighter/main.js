// The page: each frame reads the input, advances the battle and draws it.

import { init } from "leadshot";
import { Battle } from "./battle.js";
import { drawHud } from "./hud.js";
import { Input } from "./input.js";
import { View } from "./view.js";

await init();

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const view = new View(canvas);
const input = new Input(canvas, press);
/** Exported for the console: `(await import("./main.js")).battle.world`. */
export let battle = new Battle();
let started = false;
let last = performance.now();

/** @param {string} code */
function press(code) {
  if (started && !battle.outcome) {
    if (code === "KeyE") battle.fireMissile();
    if (code === "KeyQ") battle.commandWing();
  } else if (code === "Enter") {
    battle.world.free();
    battle = new Battle();
    view.clear();
    started = true;
  }
}

function frame() {
  const now = performance.now();
  // Time spent in a hidden tab is skipped.
  const seconds = Math.min((now - last) / 1000, 0.25);
  last = now;
  view.draw(battle, started ? battle.advance(seconds, input.read(seconds)) : [], seconds);
  drawHud(battle, view.camera, started);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
