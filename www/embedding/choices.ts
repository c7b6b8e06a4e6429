// The parts of the form that depend on the scene.

import { cached, element, setChildren } from "../figure/dom";
import { required } from "../playground/page";
import type { Survey } from "./survey";

/** Texts that `labels` replaces by name. */
const NAMED = new Map([
  ["hint", "The hint"],
  ["note", "The note"],
]);

/** Rows are kept while the scene is, so that an edit in the preview loses neither a tick nor the focus. */
const rows = new Map<string, HTMLElement>();

export const forgetChoices = (): void => rows.clear();

const tick = (name: string, value: string, title: string, checked: boolean) =>
  cached(rows, `${name} ${value} ${title}`, () =>
    element(
      "label",
      { class: "tick" },
      Object.assign(element("input", { type: "checkbox", name, value }), { checked }),
      title,
    ),
  );

const rename = (word: string, title = word) =>
  cached(rows, `word ${word}`, () =>
    element(
      "label",
      {},
      element("span", {}, title),
      element("input", { type: "text", name: `word:${word}`, autocomplete: "off" }),
    ),
  );

/** `renamed` are words that get a field whether or not the scene shows them. */
export function offerChoices({ controls, plots, parts, words }: Survey, renamed: string[]): void {
  const groups = new Map<string, HTMLElement[]>([["", []]]);
  for (const { name, title, group } of controls) {
    const heading = () => [cached(rows, `group ${group}`, () => element("p", { class: "group" }, group))];
    cached(groups, group, heading).push(tick("control", name, title, group === ""));
  }
  setChildren(required("#controls"), [...groups.values()].flat());
  setChildren(
    required("#plots"),
    plots.map((title, index) => tick("plot", String(index + 1), title, true)),
  );
  required("fieldset:has(> #plots)").hidden = plots.length === 0;
  setChildren(
    required("#parts"),
    parts.map(({ name, title }) => tick("part", name, title, true)),
  );
  const controlWords = controls.flatMap(({ labels }) => labels);
  const named = parts.map(({ name }) => name).filter((name) => NAMED.has(name));
  const all = new Set([...named, ...words, ...plots, ...controlWords, ...renamed]);
  setChildren(
    required("#words"),
    [...all].filter(Boolean).map((word) => rename(word, NAMED.get(word))),
  );
}
