// The switch between light and dark. Until it is used, the system decides.

import { oldTheme } from "./migration";
import { required } from "./page";
import type { Store } from "./store";

const root = document.documentElement;
export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export const currentTheme = (): string => root.dataset.theme ?? (systemIsDark.matches ? "dark" : "light");

export function connectTheme(figure: HTMLElement, store: Store): void {
  const show = (theme: unknown) => {
    if (theme !== "light" && theme !== "dark") return;
    root.dataset.theme = theme;
    figure.setAttribute("theme", theme);
  };
  show(store.read("theme") ?? oldTheme());
  required(".theme").addEventListener("click", () => {
    show(currentTheme() === "dark" ? "light" : "dark");
    store.write("theme", currentTheme());
  });
}
