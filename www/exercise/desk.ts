// The part of an exercise that is not the stage: the editor, its buttons, and the report card.

import { element, setText, windowOf } from "../figure/dom";
import type { Desk, Workplace } from "../figure/workplace";
import { Card } from "./card";
import styles from "./desk.css";
import { Editor } from "./editor";
import { CodeError } from "./report";
import { reveal } from "./reveal";
import { Runner } from "./runner";

/** Typing with no pause of this many milliseconds is one step of undo. */
const PAUSE = 1000;

class CodeDesk implements Desk {
  readonly #editor = new Editor();
  readonly #run = element("button", { type: "button", class: "action run", title: "Ctrl+Enter" }, "Run");
  readonly #starters = element("select", { "aria-label": "Starter code" });
  readonly #map = element("input", { type: "checkbox" });
  readonly #problem = element("p", { class: "trouble", role: "alert" });
  readonly #lesson = element(
    "a",
    { class: "offer lesson", target: "_blank", rel: "noopener" },
    "Why? Read the guide",
  );
  readonly #card = new Card((index) => this.#load(index));
  readonly root = element(
    "div",
    { class: "desk" },
    element(
      "div",
      { class: "bar" },
      this.#run,
      this.#starters,
      element("label", {}, this.#map, "Map failures"),
    ),
    this.#editor.root,
    this.#problem,
    this.#card.root,
  );
  readonly #place: Workplace;
  readonly #runner: Runner;
  #sheet: CSSStyleSheet | undefined;
  /** Why the scene did not take what is typed. */
  #refusal: CodeError | undefined;
  #code = "";
  #name = "";
  /** When the last character was typed or deleted. Any other edit is a step of undo by itself. */
  #typedAt = -Infinity;
  #hasGuide: Promise<boolean> | undefined;

  constructor(place: Workplace) {
    const [{ player }, { input }] = [place, this.#editor];
    this.#place = place;
    this.#runner = new Runner(place, this.root, () => this.#update());
    const run = () => this.run().catch(() => {});
    this.#run.addEventListener("click", run);
    input.addEventListener("input", (event) => this.#enter(event as InputEvent));
    input.addEventListener("beforeinput", (event) => this.#replaceBrowserUndo(event));
    input.addEventListener("blur", () => player.run((engine) => engine.commit()));
    for (const type of ["keydown", "keypress", "keyup"] as const) {
      input.addEventListener(type, (event) => {
        const isChord = (event.ctrlKey && !event.altKey) || event.metaKey;
        if (isChord && event.key === "Enter" && type === "keydown") run();
        // The host page would take typing for its shortcuts.
        else if (!isChord && event.key !== "Tab" && event.key !== "Escape") event.stopPropagation();
      });
    }
    this.#starters.addEventListener("change", () => {
      player.replace((engine) => engine.set(JSON.stringify({ code: this.#starters.value })));
    });
    this.#map.addEventListener("change", () => {
      player.run((engine) => engine.set(JSON.stringify({ map: this.#map.checked })));
    });
  }

  get work(): Promise<void> | undefined {
    return this.#runner.work;
  }

  show(overwrite: boolean): void {
    if (overwrite) this.#refusal = undefined;
    this.root.hidden = !this.#runner.report();
    this.#adoptStyles();
    this.#runner.resume();
  }

  async run(): Promise<void> {
    if (this.#refusal) throw this.#refusal;
    this.#place.player.run((engine) => engine.commit());
    await this.#runner.start();
    const { failure, thrown } = this.#runner;
    const exam = this.#runner.report()?.exam;
    if (!exam) throw failure ?? new CodeError("The code was changed before it was graded.");
    if (exam.alwaysThrows) throw thrown;
  }

  #enter({ inputType, data, timeStamp, isComposing }: InputEvent): void {
    const isKey = isComposing || data?.length === 1 || /^deleteContent/.test(inputType);
    const joinsLast = isKey && timeStamp - this.#typedAt < PAUSE;
    this.#typedAt = isKey ? timeStamp : -Infinity;
    const problem = this.#place.player.run((engine) => {
      if (!joinsLast) engine.commit();
      engine.enter("code", "", JSON.stringify(this.#editor.input.value));
    });
    this.#refusal = problem && new CodeError(problem.message);
    this.#runner.resume();
  }

  /**
   * The browser's own undo knows nothing of a starter or a reset, and would mix two programs. So the scene's serves
   * instead. The keys come here too while there is refused text, which is not in the scene, and is undone first.
   */
  #replaceBrowserUndo(event: InputEvent): void {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (!this.#editor.input.matches(":focus")) return;
    const step = event.inputType === "historyUndo" ? "undo" : "redo";
    this.#place.player.replace((engine) => this.#refusal ?? engine[step]());
  }

  #load(index: number): void {
    this.#place.player.run((engine) => {
      engine.act(`case ${index}`);
      engine.fit();
      engine.seek(0);
    });
    reveal(this.#place.player.stage.root);
  }

  /** A figure that is moved gets the element's own sheet afresh, and may be in another window. */
  #adoptStyles(): void {
    const root = this.root.getRootNode() as ShadowRoot;
    if (!root.adoptedStyleSheets || (this.#sheet && root.adoptedStyleSheets.includes(this.#sheet))) return;
    this.#sheet = new (windowOf(root).CSSStyleSheet)();
    this.#sheet.replaceSync(styles);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
  }

  #update(): void {
    const [runner, report] = [this.#runner, this.#runner.report()];
    this.#showLesson(report?.exam?.lesson);
    if (!report) return;
    const { name, code, starters, exam } = report;
    if (name !== this.#name) {
      const options = starters.map(({ title, code }) => element("option", { value: code }, title));
      this.#starters.replaceChildren(element("option", { value: "", disabled: "" }, "Starters…"), ...options);
      this.#card.clear();
    }
    if (code !== this.#code) [runner.failure, runner.thrown] = [undefined, undefined];
    [this.#name, this.#code] = [name, code];
    if (!this.#refusal) this.#editor.show(code);
    this.#editor.input.toggleAttribute("data-typing", Boolean(this.#refusal));
    this.#starters.value = starters.some((starter) => starter.code === code) ? code : "";
    this.#map.checked = report.map;
    setText(this.#run, exam && !exam.rows ? "Running…" : "Run");
    const problem = this.#refusal ?? runner.failure ?? runner.thrown;
    setText(this.#problem, problem?.message ?? "");
    this.#editor.mark(problem?.line ?? 0);
    this.#card.show(exam);
  }

  /** The guide is beside the script on our own site, and on an author's only if they put it there. */
  async #showLesson(section: string | null | undefined): Promise<void> {
    if (!section) return this.#lesson.remove();
    this.#lesson.href = new URL(`guide/${section}`, this.#place.base).href;
    if (!this.#lesson.isConnected) this.#place.player.stage.offers.append(this.#lesson);
    this.#hasGuide ??= fetch(this.#lesson.href, { method: "HEAD" }).then(
      ({ ok }) => ok,
      () => this.#lesson.protocol !== "file:",
    );
    this.#lesson.hidden = !(await this.#hasGuide);
  }
}

export const createDesk = (place: Workplace): Desk => new CodeDesk(place);
