// The page: input, and a loop of fixed ticks.

import { init } from "leadshot";
import { draw } from "./draw.js";
import { ARENA, Game, TICK } from "./game.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

await init();
let game = new Game();
let played = performance.now() / 1000;

function press() {
  if (game.shields > 0) game.launch();
  else game = new Game();
}

/** @param {PointerEvent} event */
function point({ offsetX, offsetY }) {
  const scale = (2 * ARENA) / canvas.clientWidth;
  game.focus = { x: offsetX * scale - ARENA, y: offsetY * scale - ARENA };
}

function frame() {
  const now = performance.now() / 1000;
  // Time spent in a hidden tab is skipped.
  for (played = Math.max(played, now - 0.25); played < now; played += TICK) game.step();

  const size = Math.round(canvas.clientWidth * devicePixelRatio);
  if (canvas.width !== size) canvas.width = canvas.height = size;
  draw(context, game);
  status.textContent =
    game.shields > 0
      ? `Wave ${game.wave} · Score ${game.score} · Shields ${game.shields} · Missiles ${game.stock}`
      : `The outpost fell in wave ${game.wave}, with a score of ${game.score}. Click to play again.`;
  requestAnimationFrame(frame);
}

canvas.addEventListener("pointermove", point);
canvas.addEventListener("pointerdown", (event) => {
  point(event);
  press();
});
addEventListener("keydown", (event) => event.code === "Space" && !event.repeat && press());
frame();
