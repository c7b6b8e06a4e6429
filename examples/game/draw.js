import { ARENA, OUTPOST, RAIDER } from "./game.js";

/** @import { Vector } from "leadshot" */

const [BLUE, RED, PALE_RED, GOLD, FAINT] = ["#74c0fc", "#ff6b6b", "#ffc9c9", "#ffd43b", "#ffffff18"];
const CENTRE = { x: 0, y: 0 };

/** @type {(from: Vector, angle: number, length: number) => Vector} */
const toward = (from, angle, length) => ({
  x: from.x + length * Math.cos(angle),
  y: from.y + length * Math.sin(angle),
});

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./game.js").Game} game
 */
export function draw(context, game) {
  const scale = context.canvas.width / (2 * ARENA);
  context.reset();
  context.setTransform(scale, 0, 0, scale, scale * ARENA, scale * ARENA);
  context.lineCap = context.lineJoin = "round";

  /** @type {(colour: string, width: number, trace: () => void) => void} */
  const stroke = (colour, width, trace) => {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.beginPath();
    trace();
    context.stroke();
  };
  /** @type {(colour: string, width: number, points: Vector[]) => void} */
  const line = (colour, width, points) =>
    stroke(colour, width, () => {
      for (const { x, y } of points) context.lineTo(x, y);
    });
  /** @type {(colour: string, width: number, centre: Vector, radius: number) => void} */
  const ring = (colour, width, { x, y }, radius) =>
    stroke(colour, width, () => context.arc(x, y, radius, 0, 2 * Math.PI));

  for (let radius = 100; radius <= ARENA; radius += 100) ring(FAINT, 1.5, CENTRE, radius);
  if (game.lead?.hit) {
    line(FAINT, 2, [CENTRE, game.lead.point]);
    ring(BLUE, 1.5, game.lead.point, 7);
  }
  for (const { position, velocity, health } of game.raiders) {
    const heading = Math.atan2(velocity.y, velocity.x);
    const outline = [0, 2.4, Math.PI, -2.4, 0].map((angle) =>
      toward(position, heading + angle, angle === Math.PI ? RAIDER / 3 : RAIDER * 1.2),
    );
    line(health > 1 ? RED : PALE_RED, 3, outline);
  }
  for (const { position, velocity } of game.bullets) {
    line(BLUE, 4, [position, toward(position, Math.atan2(velocity.y, velocity.x), -10)]);
  }
  for (const { position, heading, throttle } of game.escort.fighters) {
    line(
      BLUE,
      2.5,
      [0, 2.5, -2.5, 0].map((angle) => toward(position, heading + angle, 9)),
    );
    if (throttle > 0)
      line(
        GOLD,
        3,
        [9, 9 + 14 * throttle].map((length) => toward(position, heading, -length)),
      );
  }
  for (const { position, heading } of game.escort.bullets)
    line(BLUE, 2, [position, toward(position, heading, -6)]);
  for (const { trail } of game.missiles) {
    line(`${GOLD}55`, 3, trail);
    line(GOLD, 5, trail.slice(-3));
  }
  for (let shield = 0; shield < game.shields; shield++) {
    const start = (shield * 2 * Math.PI) / 5;
    stroke(BLUE, 3, () => context.arc(0, 0, OUTPOST, start, start + 1));
  }
  ring("white", 4, CENTRE, 9);
  line("white", 6, [toward(CENTRE, game.facing, 9), toward(CENTRE, game.facing, 21)]);
  for (const { position, age } of game.blasts) {
    context.globalAlpha = 1 - 2 * age;
    ring(GOLD, 4, position, RAIDER + 70 * age);
  }
}
