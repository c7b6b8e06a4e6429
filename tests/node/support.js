import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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

/** The first JavaScript block under a heading. */
function codeOf(file, heading) {
  const page = readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
  return page.split(`# ${heading}\n`)[1].match(/```js\n(.*?)```/s)[1];
}

/** Runs a block as a module, and returns the variables in `names`. */
export function run(file, heading, names) {
  const code = codeOf(file, heading).replace('"leadshot"', `"${import.meta.resolve("leadshot")}"`);
  return import(`data:text/javascript,${encodeURIComponent(`${code}export { ${names} };`)}`);
}

/** Gives the blocks of a page of the manual, each as a function of `inputs` that gives `result`. */
export const blocksOf =
  (page) =>
  (heading, inputs, result = "undefined") =>
    new Function("console", ...inputs, `${codeOf(`docs/${page}`, heading)}return ${result};`).bind(null, {
      log() {},
    });
