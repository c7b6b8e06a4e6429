// Settles which columns are t, x, y and z, from the layout's guess and the user's choices.

import { type Choices, MOST_OPTIONS } from "../choices";
import { quote, refuse } from "../path";
import { ROLES, type Role } from "./headings";
import type { Column, Layout } from "./layout";

export interface UsedColumn extends Column {
  role: Role;
}

const NONE = "None";
const isOptional = (role: Role) => role === "t" || role === "z";

/** In the order t, x, y, z. */
export function chooseColumns({ columns, guess, doubt, body }: Layout, choices: Choices): UsedColumn[] {
  const guessed = Object.values(guess);
  const offered = columns.filter(({ index }, place) => place < MOST_OPTIONS || guessed.includes(index));
  const names = offered.map(
    ({ index, heading }) => `${index + 1}: ${quote(heading || body[0]?.cells[index] || "")}`,
  );
  const optionsFor = (role: Role) => (isOptional(role) ? [...names, NONE] : names);
  const answers = ROLES.map((role) => choices.answerTo(role, optionsFor(role)));

  const places = ROLES.map((role) => {
    const place = offered.findIndex(({ index }) => index === guess[role]);
    // A guess gives way when the user takes its column for something else.
    const isFree = place >= 0 && !answers.includes(place);
    const otherwise = isOptional(role) && !doubt?.roles.includes(role) ? names.length : undefined;
    return choices.ask(role, optionsFor(role), isFree ? place : otherwise);
  });
  const open = ROLES.filter((_, at) => places[at] === undefined);
  if (open.length > 0) {
    const isUntouched = answers.every((answer) => answer === undefined);
    refuse((isUntouched && doubt?.message) || `Choose a column for ${open.join(" and ")}.`);
  }
  const used = ROLES.flatMap((role, at) => {
    const column = offered[places[at] as number];
    return column ? [{ ...column, role }] : [];
  });
  for (const { role, index } of used) {
    const other = used.find((column) => column.index === index && column.role !== role);
    if (other)
      refuse(`Column ${index + 1} is both ${role} and ${other.role}. Choose another for one of them.`);
  }
  return used;
}
