// Where someone else's code runs: a worker, inside a frame with an origin of its own and no network.
// The frame's script is ours alone. The code is never on a thread with a DOM, so it cannot navigate or hang one.

import { element } from "../figure/dom";
import { NO_TRUSTED_TYPES } from "../figure/policy";
import { explainRefusal } from "./refusal";
import { CodeError, type ExerciseReport, type Reply } from "./report";

/** `worker.ts`, bundled. */
declare const WORKER_SOURCE: string;

/** It starts workers, and passes on their errors. Hosts allow it by the hash below, so it must never change. */
const FRAME_SCRIPT =
  'onmessage=({data:[source,start],ports:[errors,port]})=>{errors.postMessage("up");try{const worker=new Worker(URL.createObjectURL(new Blob([source],{type:"text/javascript"})));worker.onerror=event=>{event.preventDefault();errors.postMessage([event.message,event.lineno])};worker.postMessage(start,[port])}catch{errors.postMessage([])}}';
const FRAME_HASH = "'sha256-MK922f46SoB6PBrh/aznmEo+XFejZKp/1F+iZyx6RsY='";
/** A worker inherits this, and so does the frame its page's policy. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval'; worker-src blob:";

/** In milliseconds: for the frame to answer, for our own worker to start, and for the code to answer. */
const PATIENCE = { frame: 4000, start: 20_000, code: 2000 };
const MOST_MOVES = 10_000;
const LONGEST_TEXT = 300;

/** The page's policy has stopped the frame or its worker. `remedy` is as for `explainRefusal`. */
class Blocked extends Error {
  constructor(readonly remedy: (directive: string) => string) {
    super();
  }
}

export interface Job extends Pick<ExerciseReport, "name" | "code"> {
  wasm: Uint8Array;
  /** That of the embed's script, if it has one. */
  nonce: string;
}

export class Sandbox {
  readonly #frame = element("iframe", { sandbox: "allow-scripts", hidden: "", title: "Sandbox" });
  readonly #job: Job;
  readonly #lines: number;
  readonly #ports: MessagePort[] = [];
  #worker: Promise<MessagePort> | undefined;
  /** Ends the present wait. */
  #fail = (_error: Error) => {};
  #idle = 0;
  isClosed = false;

  constructor(job: Job) {
    this.#job = job;
    this.#lines = job.code.split("\n").length;
  }

  /** Gives replies to some of the questions, in order. The frame is kept in `parent`. */
  async ask(questions: string, parent: Element): Promise<Reply[]> {
    clearTimeout(this.#idle);
    try {
      this.#worker ??= this.#open(parent);
      const worker = await this.#worker;
      worker.postMessage(questions);
      const hung = new CodeError(
        "The code ran for 2 seconds without an answer, and was stopped. Is there an endless loop?",
      );
      const data = await this.#next(worker, PATIENCE.code, hung);
      if (!Array.isArray(data) || data.length === 0) throw this.#error(Object(data).text, Object(data).line);
      // Timers that the code has left behind do not get to run on.
      this.#idle = window.setTimeout(() => this.close(), PATIENCE.code);
      return data.slice(0, 100).map((reply) => this.#checked(Object(reply)));
    } catch (error) {
      this.close();
      throw error instanceof Blocked ? await explainRefusal(parent, error.remedy) : error;
    }
  }

  close(error: Error = new CodeError("The code was stopped.")): void {
    clearTimeout(this.#idle);
    this.isClosed = true;
    this.#frame.remove();
    for (const port of this.#ports) port.close();
    this.#fail(error);
  }

  async #open(parent: Element): Promise<MessagePort> {
    const { code, name, wasm, nonce } = this.#job;
    const script = element("script", { nonce });
    const policy = element("meta", { "http-equiv": "Content-Security-Policy", content: POLICY });
    try {
      script.textContent = FRAME_SCRIPT;
      this.#frame.srcdoc = policy.outerHTML + script.outerHTML;
    } catch {
      throw new Blocked(() => NO_TRUSTED_TYPES);
    }
    parent.append(this.#frame);
    await this.#wait((done) => this.#frame.addEventListener("load", done), PATIENCE.start, this.#error());

    await this.#parse(code);
    const wrapped = `function leadshotCode(){${code}\n;return typeof ${name}=="function"&&${name}}\n`;
    const { errors, port } = await this.#start(wrapped + WORKER_SOURCE, { wasm, name, lines: this.#lines });
    errors.onmessage = ({ data }) => this.close(this.#error(data[0], data[1] > this.#lines ? 0 : data[1]));
    await this.#next(port, PATIENCE.start, this.#error());
    return port;
  }

  /** Parses the code on its own, and runs none of it. That finds an error's line, and a brace that would escape. */
  async #parse(code: string): Promise<void> {
    const mark = `parsed${Math.random()}`;
    const errorOf = async (source: string) => {
      const { errors } = await this.#start(source, null);
      return Object.values(Object(await this.#next(errors, PATIENCE.start, this.#error())));
    };
    const [message, line] = await errorOf(`throw "${mark}";${code}`);
    if (String(message).includes(mark)) return;
    if (message) throw this.#error(message, line);
    // Firefox reports a worker that does not parse just as one that is blocked. `Function` adds two lines.
    const report = `"${mark} " + (error.lineNumber - 2) + " " + (error instanceof SyntaxError ? error : "")`;
    const [second] = await errorOf(
      `try { Function(${JSON.stringify(code)}) } catch (error) { throw ${report} } throw "${mark} 0 "`,
    );
    const [, place, text] =
      String(second)
        .split(mark)[1]
        ?.match(/^ (\S+) (.*)/) ?? [];
    if (!place) throw new Blocked(() => "add blob: to worker-src");
    throw this.#error(text || "SyntaxError: the code does not parse", text ? Number(place) : 0);
  }

  async #start(source: string, start: unknown): Promise<{ errors: MessagePort; port: MessagePort }> {
    const [errors, talk] = [new MessageChannel(), new MessageChannel()];
    this.#ports.push(errors.port1, talk.port1);
    // A frame with an origin of its own has no name to be addressed by.
    this.#frame.contentWindow?.postMessage([source, start], "*", [errors.port2, talk.port2]);
    await this.#next(
      errors.port1,
      PATIENCE.frame,
      new Blocked((directive) => `add ${FRAME_HASH} to ${directive}`),
    );
    return { errors: errors.port1, port: talk.port1 };
  }

  /** The next message. Each is asked for, so one that comes unasked ends the run. */
  #next(port: MessagePort, patience: number, late: Error): Promise<unknown> {
    const listen = (done: (data: unknown) => void) => {
      port.onmessage = ({ data }) => {
        port.onmessage = () => this.close();
        done(data);
      };
    };
    return this.#wait(listen, patience, late);
  }

  #wait(listen: (done: (data: unknown) => void) => void, patience: number, late: Error): Promise<unknown> {
    let timer = 0;
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      timer = window.setTimeout(() => reject(late), patience);
      listen(resolve);
      if (this.isClosed) this.close();
    }).finally(() => clearTimeout(timer));
  }

  #line(line: unknown): number {
    return Number.isInteger(line) ? Math.max(0, Math.min(Number(line), this.#lines)) : 0;
  }

  #error(text?: unknown, line?: unknown): CodeError {
    if (typeof text !== "string") return new CodeError("The sandbox gave no usable answer.");
    return new CodeError(text.slice(0, LONGEST_TEXT).replace(/^Uncaught /, ""), this.#line(line));
  }

  #checked({ moves, threw, text, line }: Record<string, unknown>): Reply {
    if (!(moves instanceof Float64Array) || moves.length > MOST_MOVES || typeof text !== "string") {
      throw this.#error();
    }
    return { moves, threw: threw === true, text: text.slice(0, LONGEST_TEXT), line: this.#line(line) };
  }
}
