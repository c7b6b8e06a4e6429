// The tabs of scenes, and the row of presets.

import { element } from "../figure/dom";
import type { LeadshotFigure } from "../figure/element";
import type { Named, SceneEntry } from "../figure/reports";
import { required } from "./page";

/** Fills a row of buttons, unless it holds these already, and marks the current one. */
function showRow(row: HTMLElement, entries: Named[], current: string, choose: (name: string) => void): void {
  const key = entries.map((entry) => entry.name).join();
  if (row.dataset.key !== key) {
    row.dataset.key = key;
    row.replaceChildren(
      ...entries.map(({ name, title }) => {
        const button = element("button", { type: "button", value: name }, title);
        button.addEventListener("click", () => choose(name));
        return button;
      }),
    );
  }
  for (const button of row.querySelectorAll("button")) {
    button.setAttribute("aria-current", String(button.value === current));
  }
}

export async function showChoices(
  figure: LeadshotFigure,
  scenes: SceneEntry[],
  openScene: (name: string) => void,
): Promise<void> {
  const show = ({ scene, preset }: { scene: string; preset: string }) => {
    const presets = scenes.find((entry) => entry.name === scene)?.presets ?? [];
    showRow(required(".scenes"), scenes, scene, openScene);
    showRow(required(".presets"), presets, preset, (name) => figure.load(scene, name));
  };
  // The stage gives up the room that a second row of presets takes.
  const row = required(".presets");
  new ResizeObserver(() => figure.style.setProperty("--presets-height", `${row.offsetHeight}px`)).observe(
    row,
  );
  show(await figure.getState());
  figure.addEventListener("change", (event) => show(event.detail));
}
