// What a reader lets the user choose, such as a column or a shape, and what they have chosen.

export interface Question {
  label: string;
  options: string[];
  /** The option in use, or nothing while it is unclear. */
  chosen: number | undefined;
}

/** The chosen option's text, by label. As text, an answer survives edits that leave its option alone. */
export type Answers = Map<string, string>;

export class Choices {
  /** Those of one reading, which stay available if the reading then fails. */
  readonly questions: Question[] = [];
  readonly #answers: Answers;

  constructor(answers: Answers = new Map()) {
    this.#answers = answers;
  }

  /** The user's own choice, if they have made one. */
  answerTo(label: string, options: string[]): number | undefined {
    const index = options.indexOf(this.#answers.get(label) as string);
    return index < 0 ? undefined : index;
  }

  /** Offers the options, and gives the user's choice or else the guess. */
  ask<Guess extends number | undefined>(label: string, options: string[], guess: Guess): number | Guess {
    const chosen: number | Guess = this.answerTo(label, options) ?? guess;
    this.questions.push({ label, options, chosen });
    return chosen;
  }

  /** Takes one of several things, which come with the likeliest first. */
  pick<Thing>(label: string, things: Thing[], nameOf: (thing: Thing) => string): Thing | undefined {
    if (things.length < 2) return things[0];
    const options = things.slice(0, MOST_OPTIONS).map((thing, index) => `${index + 1}: ${nameOf(thing)}`);
    return things[this.ask(label, options, 0)];
  }
}

/** More than this cannot be looked through in a menu. */
export const MOST_OPTIONS = 200;

export const HOW_TO_PICK = "Another can be chosen in the import dialog.";
