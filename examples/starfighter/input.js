// The keyboard and pointers. A button on the screen stands for the key in its `value`.

import { MathUtils, Vector2 } from "three";

const KEYS = /^(Arrow.*|Key[WASDEQ]|Space|Enter)$/;
/** How many pixels of drag are a full stick. */
const THROW = 70;

export class Input {
  /** @type {Set<string>} */
  #held = new Set();
  #drag = new Vector2();
  #arrows = new Vector2();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(code: string) => void} onPress
   */
  constructor(canvas, onPress) {
    /** @param {string} code */
    const press = (code) => {
      onPress(code);
      this.#held.add(code);
    };
    addEventListener("keydown", (event) => {
      if (!KEYS.test(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) press(event.code);
    });
    addEventListener("keyup", ({ code }) => this.#held.delete(code));
    addEventListener("blur", () => this.#held.clear());

    for (const button of document.querySelectorAll("button")) {
      button.onpointerdown = ({ pointerId }) => {
        button.setPointerCapture(pointerId);
        press(button.value);
      };
      button.onlostpointercapture = () => this.#held.delete(button.value);
    }
    canvas.onpointerdown = (start) => {
      canvas.setPointerCapture(start.pointerId);
      canvas.onpointermove = ({ x, y, pointerId }) =>
        pointerId === start.pointerId &&
        this.#drag.set((start.x - x) / THROW, (start.y - y) / THROW).clampLength(0, 1);
    };
    canvas.onlostpointercapture = () => {
      canvas.onpointermove = null;
      this.#drag.set(0, 0);
    };
  }

  /** @param {number} seconds Since the last call. */
  read(seconds) {
    /** @type {(plus: string, minus: string) => number} */
    const axis = (plus, minus) => Number(this.#held.has(plus)) - Number(this.#held.has(minus));
    /** @type {(from: number, to: number) => number} An arrow eases in, so that a tap is a fine correction. */
    const ease = (from, to) => to && MathUtils.damp(from, to, 5, seconds);
    this.#arrows.x = ease(this.#arrows.x, axis("ArrowLeft", "ArrowRight"));
    this.#arrows.y = ease(this.#arrows.y, axis("ArrowUp", "ArrowDown"));
    const { x, y } = this.#arrows.clone().add(this.#drag).clampLength(0, 1);
    return {
      turn: x,
      pitch: y,
      roll: axis("KeyD", "KeyA"),
      speed: 0.6 + 0.4 * axis("KeyW", "KeyS"),
      fire: this.#held.has("Space"),
    };
  }
}
