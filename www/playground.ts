// The page around the figure: scene tabs, presets and the theme.

import { element } from "./figure/dom";
import type { LeadshotFigure } from "./figure/element";
import type { Named, SceneEntry } from "./figure/reports";

function required(selector: string): HTMLElement {
  const node = document.querySelector<HTMLElement>(selector);
  if (!node) throw new Error(`The page has no ${selector}`);
  return node;
}

const figure = required("leadshot-figure");

function open(scene: string, preset: string): void {
  figure.setAttribute("scene", scene);
  figure.setAttribute("preset", preset);
}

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

function showChoices(scenes: SceneEntry[]): void {
  const scene = scenes.find((entry) => entry.name === figure.getAttribute("scene"));
  if (!scene) return;
  showRow(required(".scenes"), scenes, scene.name, (name) => open(name, ""));
  const preset = figure.getAttribute("preset") ?? "";
  showRow(required(".presets"), scene.presets, preset, (name) => open(scene.name, name));
}

function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  figure.setAttribute("theme", dataset.theme);
}

async function start(): Promise<void> {
  required(".theme").addEventListener("click", toggleTheme);
  const Figure = (await customElements.whenDefined("leadshot-figure")) as typeof LeadshotFigure;
  // If the engine cannot load, the figure says so.
  const scenes = await Figure.scenes().catch(() => []);
  showChoices(scenes);
  figure.addEventListener("change", () => showChoices(scenes));
}

void start();
