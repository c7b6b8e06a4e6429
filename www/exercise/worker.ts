// Runs in the sandbox, after the reader's code. It puts questions to that code, and sends back its moves.
// The code can tamper with all of this, so the page believes nothing but the moves, and checks those.

import type { Trial } from "#engine";
import createGlue from "#glue";
import type { ExerciseReport, Question, Reply } from "./report";

type Code = (question: object) => Record<string, unknown> | null | undefined;
/** `sandbox.ts` wraps the code in this, so that each shot or flight has its own variables. */
declare function leadshotCode(): Code | undefined;

/** After so many milliseconds it sends what it has, to show that it is alive. */
const SLICE = 20;

const number = (value: unknown) => (typeof value === "number" ? value : Number.NaN);
const vector = (numbers: Float64Array, index: number) => ({ x: numbers[index], y: numbers[index + 1] });

function describe(value: unknown, depth = 1): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  if (Array.isArray(value)) return "an array";
  if (typeof value !== "object" || !value) return String(value);
  const field = ([key, inner]: [string, unknown]) => `${key}: ${describe(inner, 0)}`;
  return depth ? `{ ${Object.entries(value).slice(0, 4).map(field).join(", ")} }` : "an object";
}

/** Each adds its moves, and returns the code's last answer. */
const ASKERS = {
  aim(code: Code, trial: Trial, asked: Float64Array, moves: number[]) {
    const direction = code({
      shooter: vector(asked, 0),
      speed: asked[2],
      position: vector(asked, 3),
      velocity: vector(asked, 5),
      at: (time: number) => ({ x: trial.at(time, false), y: trial.at(time, true) }),
    });
    if (direction !== null) moves.push(number(direction?.x), number(direction?.y));
    return direction;
  },
  steer(code: Code, trial: Trial, first: Float64Array, moves: number[]) {
    let command: ReturnType<Code>;
    for (let asked = first; asked.length > 0; ) {
      const [, , heading, speed, fuel, dt] = asked;
      const target = { position: vector(asked, 6), velocity: vector(asked, 8) };
      command = code({ position: vector(asked, 0), heading, speed, fuel, target, dt });
      const [turn, boost] = [number(command?.turn), command?.boost ? 1 : 0];
      moves.push(turn, boost);
      asked = trial.answer(turn, boost);
    }
    return command;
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
          const text = describe(ASKERS[name](code, trial, trial.begin(...place), moves));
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
