// What a column's heading says: its role, and its unit.

import { isTimeUnit } from "./times";

export const ROLES = ["t", "x", "y", "z"] as const;
export type Role = (typeof ROLES)[number];

export interface Heading {
  role: Role | undefined;
  /** `x` and `pos_x` are plain, and win over `target_x`. */
  isPlain: boolean;
  unit: string;
}

const NAMES: Record<Role, RegExp> = {
  t: /^(t|time|times|timestamp|datetime|elapsed|clock|zeit|temps|tiempo|tempo)$/,
  x: /^((p|pos|position)?x(pos|coord)?|east|easting|lon|lng|longitude)$/,
  y: /^((p|pos|position)?y(pos|coord)?|north|northing|lat|latitude)$/,
  z: /^(p|pos|position)?z(pos|coord)?$/,
};
/** Trajectory files such as TUM's call the translation `tx`, `ty` and `tz`. */
const TRANSLATION = /^t(?=[xyz]$)/;
const LONGEST_HEADING = 500;
const FILLER = /^(pos|position|coord|coordinate|loc|location|axis|value|in)$/;
const DERIVED =
  /^([vadqδ]|quat|quaternion|orientation|angular|vel|velocity|speed|acc|accel|acceleration|delta|step|dir|direction|rot|rotation|scale|size|force|err|error)$/;
const LENGTH = /^([mck]?m|px|ft|in|units?|met(er|re)s?|pixels?|feet)$/;
/** What is left of `µs` after a program has read it in the wrong encoding. */
const GARBLED_UNIT = /^[^ ->@-~]{1,3}s$/;

export const isUnit = (text: string) => isTimeUnit(text) || LENGTH.test(text);

export function readHeading(text: string): Heading {
  if (text.length > LONGEST_HEADING) return { role: undefined, isPlain: false, unit: "" };
  const [, name = text, bracketed] = /^(.+?)[([](.*)[)\]]$/.exec(text) ?? [];
  const spaced = name.normalize("NFKC").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const words = (spaced.toLowerCase().match(/[\ufffd?]{1,3}s\b|\p{L}+|\d+/gu) ?? []).filter(
    (word) => !FILLER.test(word),
  );
  const last = words.at(-1) ?? "";
  const trailing = words.length > 1 && (isUnit(last) || GARBLED_UNIT.test(last)) ? words.pop() : undefined;
  const unit = bracketed?.trim().toLowerCase() ?? trailing ?? "";
  const [first = ""] = words;
  // A heading such as "seconds" is a name and a unit at once.
  if (words.length === 1 && /^(ms|sec|.{4,})$/.test(first) && isTimeUnit(first))
    return { role: "t", isPlain: false, unit: first };
  const roles = ROLES.filter((role) => words.some((word) => NAMES[role].test(word.replace(TRANSLATION, ""))));
  const isClear = roles.length === 1 && !words.some((word) => DERIVED.test(word));
  return {
    role: isClear ? roles[0] : undefined,
    isPlain: words.length === 1 && !TRANSLATION.test(first),
    unit,
  };
}

export function namesXAndY(cells: string[]): boolean {
  const roles = cells
    .filter((cell) => /\p{L}/u.test(cell) && !/[=:]\s*-?\d/.test(cell))
    .map((cell) => readHeading(cell).role);
  return roles.includes("x") && roles.includes("y");
}
