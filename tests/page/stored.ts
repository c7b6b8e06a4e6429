// What the stored fixtures should open as.

import { readFileSync } from "node:fs";

/** A stored state, in today's form and without its version. Version 2 gave the pilots' ships names for numbers. */
export function upToDate(json) {
  const { version: _, ...state } = JSON.parse(json);
  for (const deed of state.params.script ?? []) if (Number.isInteger(deed.id)) deed.id = `ship ${deed.id}`;
  return state;
}

/** The same for a file. One whose level was edited has its migration stored beside it. */
export function fixtureState(file) {
  const migrated = `tests/fixtures/${file.replace(/^(pilots-.+)-1/, "$1-2")}`;
  return upToDate(readFileSync(migrated, "utf8"));
}
