import assert from "node:assert/strict";
import { init, LeadshotError } from "leadshot";

await init();

/** A crossing target that a shot hits at (400, 300) after 5 s. */
export function crossing(changes = {}) {
  return {
    shooter: { position: [0, 0] },
    target: { kind: "linear", position: [400, 0], velocity: [0, 60] },
    shot: { speed: 100 },
    ...changes,
  };
}

export function near(actual, expected, tolerance = 1e-9, label = "") {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${label} ${actual} is not near ${expected}`);
}

/** Asserts that `action` is refused, with a message that starts with `field` and matches `cause`. */
export function refuses(action, field, cause) {
  assert.throws(action, (error) => {
    assert.ok(error instanceof LeadshotError && error instanceof Error, error);
    assert.equal(error.field, field, error.message);
    assert.ok(error.message.startsWith(field), error.message);
    assert.match(error.message, cause);
    return true;
  });
}
