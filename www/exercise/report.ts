// What the engine reports about an exercise. `src/scene/exercise` writes it.

export interface Row {
  title: string;
  /** Of the cases that can be hit, if any can. */
  share: number | null;
  hit: string;
  late: string;
  faults: { word: string; isMild: boolean; cases: number[] }[];
}

export interface ExamReport {
  /** There are none until every case is graded. */
  rows: Row[] | null;
  summary: string | null;
  alwaysThrows: boolean;
  /** Where the guide explains the failure on the stage. */
  lesson: string | null;
}

export interface ExerciseReport {
  /** The function that the code must define. */
  name: "aim" | "steer";
  code: string;
  map: boolean;
  starters: { title: string; code: string }[];
  /** There is none until the code is run. */
  exam: ExamReport | null;
}

export interface Question {
  params: object;
  places: [number, number][];
}

/** What the code did at one place. */
export interface Reply {
  moves: Float64Array;
  threw: boolean;
  /** What it threw, or what it returned that is no use. */
  text: string;
  /** The line that threw, or 0. */
  line: number;
}

/** Why the code cannot run, or cannot go on. */
export class CodeError extends Error {
  constructor(
    cause: string,
    readonly line = 0,
  ) {
    super(line ? `Line ${line}: ${cause}` : cause);
  }
}
