// Runs in the sandbox, after the reader's code. It puts questions to that code, and sends back its moves.
// The code can tamper with all of this, so the page believes nothing but the moves, and checks those.

import type { Trial } from "#engine";
import createGlue from "#glue";
import type { ExerciseReport, Question, Reply } from "./report";

type Code = (question: object) => unknown;
/** `sandbox.ts` wraps the code in this, so that each shot or flight has its own variables. */
declare function leadshotCode(): Code | undefined;

/** After so many milliseconds it sends what it has, to show that it is alive. */
const SLICE = 20;
/** A quoted value is cut at so many characters, to leave room for the advice. */
const LONGEST_QUOTE = 100;

const vector = (numbers: Float64Array, index: number) => ({ x: numbers[index], y: numbers[index + 1] });

function describe(value: unknown, depth = 1): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "an array";
  if (typeof value !== "object" || !value) return String(value);
  const field = ([key, inner]: [string, unknown]) => `${key}: ${describe(inner, 0)}`;
  return depth ? `{ ${Object.entries(value).slice(0, 4).map(field).join(", ")} }` : "an object";
}

/** Why `value` is not an object with a number under each of `keys`, or "" if it is one. */
function flaw(value: unknown, keys: string[]): string {
  if (value === undefined) return "undefined, as a bare or missing “return” does";
  if (typeof value === "number") return `a bare number, ${value}`;
  if (value instanceof Promise) return "a promise, as an async function does";
  const quote = describe(value).slice(0, LONGEST_QUOTE);
  if (typeof value !== "object" || !value || quote === "an array") return quote;
  const key = keys.find((key) => typeof Reflect.get(value, key) !== "number");
  return key ? `${quote}, ${key in value ? `whose ${key} is not a number` : `which has no ${key}`}` : "";
}

/** Half a move tells the engine that the answer is of the wrong type. Returns the words for it. */
function reject(moves: number[], flaw: string, wanted: string): string {
  moves.push(Number.NaN);
  return `${flaw}. It must return ${wanted}`;
}

/** Each adds its moves, and returns the code's last answer in words. */
const ASKERS = {
  aim(code: Code, trial: Trial, asked: Float64Array, moves: number[]): string {
    const direction = code({
      shooter: vector(asked, 0),
      speed: asked[2],
      position: vector(asked, 3),
      velocity: vector(asked, 5),
      at: (time: number) => ({ x: trial.at(time, false), y: trial.at(time, true) }),
    });
    if (direction === null) return "null";
    const wrong = flaw(direction, ["x", "y"]);
    if (wrong) return reject(moves, wrong, "a direction { x, y }, or null for no shot");
    const { x, y } = direction as { x: number; y: number };
    moves.push(x, y);
    return describe({ x, y });
  },
  steer(code: Code, trial: Trial, first: Float64Array, moves: number[]): string {
    let command: unknown;
    for (let asked = first; asked.length > 0; ) {
      const [, , heading, speed, fuel, dt] = asked;
      const target = { position: vector(asked, 6), velocity: vector(asked, 8) };
      command = code({ position: vector(asked, 0), heading, speed, fuel, target, dt });
      const wrong = flaw(command, ["turn"]);
      if (wrong) return reject(moves, wrong, "an object, { turn, boost }");
      const { turn, boost } = command as { turn: number; boost: unknown };
      moves.push(turn, boost ? 1 : 0);
      asked = trial.answer(turn, boost ? 1 : 0);
    }
    return describe(command);
  },
};

function failure(thrown: unknown, lines: number): Pick<Reply, "text" | "line"> {
  if (!(thrown instanceof Error)) return { text: describe(thrown), line: 0 };
  const places = [...String(thrown.stack).matchAll(/:(\d+):\d+\)?$/gm)].map((match) => Number(match[1]));
  return { text: `${thrown.name}: ${thrown.message}`, line: places.find((line) => line <= lines) ?? 0 };
}

interface Start {
  wasm: Uint8Array;
  name: ExerciseReport["name"];
  lines: number;
}

async function serve({ wasm, name, lines }: Start, port: MessagePort): Promise<void> {
  const glue = createGlue();
  await glue.default({ module_or_path: wasm });
  const answer = (questions: Question[]): Reply[] => {
    const [replies, end] = [[] as Reply[], performance.now() + SLICE];
    let isLate = false;
    for (const { params, places } of questions) {
      const trial = new glue.Trial(name, JSON.stringify(params));
      for (const place of places) {
        const [code, moves] = [leadshotCode(), [] as number[]];
        if (!code) throw new ReferenceError(`the code must define a function named ${name}`);
        try {
          const text = ASKERS[name](code, trial, trial.begin(...place), moves);
          replies.push({ moves: Float64Array.from(moves), threw: false, text, line: 0 });
        } catch (thrown) {
          replies.push({ moves: Float64Array.from(moves), threw: true, ...failure(thrown, lines) });
        }
        isLate = performance.now() > end;
        if (isLate) break;
      }
      trial.free();
      if (isLate) break;
    }
    return replies;
  };
  port.onmessage = ({ data }) => {
    try {
      port.postMessage(answer(JSON.parse(data)));
    } catch (thrown) {
      port.postMessage(failure(thrown, lines));
    }
  };
  port.postMessage("ready");
}

// A flood of these would keep the frame busy, which some browsers run on the page's thread.
globalThis.postMessage = () => {};
addEventListener("message", ({ data, ports: [port] }) => port && serve(data, port).catch(reportError), {
  once: true,
});
