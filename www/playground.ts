// The page around the figure.

import type { LeadshotFigure } from "./figure/element";
import { showChoices } from "./playground/choices";
import { connectImport } from "./playground/import/connect";
import { required } from "./playground/page";
import { connectShareMenu } from "./playground/share";
import { Storage } from "./playground/storage";

const figure = required<LeadshotFigure>("leadshot-figure");
const storage = new Storage(figure);

function showTheme(theme: string | undefined): void {
  if (!theme) return;
  document.documentElement.dataset.theme = theme;
  figure.setAttribute("theme", theme);
}

function toggleTheme(): void {
  const dark = storage.theme ? storage.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  storage.theme = dark ? "light" : "dark";
  showTheme(storage.theme);
}

async function start(): Promise<void> {
  showTheme(storage.theme);
  required(".theme").addEventListener("click", toggleTheme);
  const Figure = (await customElements.whenDefined("leadshot-figure")) as typeof LeadshotFigure;
  connectShareMenu(figure, storage);
  connectImport(figure);
  const scenes = await Figure.scenes();
  await storage.resume();
  await showChoices(figure, scenes, (scene) => storage.openScene(scene));
}

// If the engine cannot load, the figure says so.
start().catch(() => {});
