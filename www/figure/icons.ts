// Buttons with a line icon, each drawn on a 20 by 20 grid.

import { element } from "./dom";

const ICONS = {
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 4.5v11M13 4.5v11",
  back: "M5.5 5v10M14.5 5.5v9L8.5 10z",
  forward: "M14.5 5v10M5.5 5.5v9l6-4.5z",
  reset: "M4.2 8A6 6 0 1 1 4.5 12.5M4 4v4.2h4.2",
  undo: "M7.5 4.5 4 8l3.5 3.5M4 8h8a3.75 3.75 0 0 1 0 7.5H9",
  redo: "M12.5 4.5 16 8l-3.5 3.5M16 8H8a3.75 3.75 0 0 0 0 7.5h3",
  plus: "M10 5v10M5 10h10",
  minus: "M5 10h10",
  snap: "M4.5 4v6.5a5.5 5.5 0 0 0 11 0V4H12v6.5a2 2 0 0 1-4 0V4zM4.5 7H8M12 7h3.5",
  fit: "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4",
};

export function setIcon(button: HTMLButtonElement, icon: keyof typeof ICONS, label: string): void {
  if (button.title === label) return;
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS(svg.namespaceURI, "path");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[icon]);
  svg.append(path);
  button.replaceChildren(svg);
  button.title = label;
  button.setAttribute("aria-label", label);
}

export function iconButton(icon: keyof typeof ICONS, label: string, onClick: () => void): HTMLButtonElement {
  const button = element("button", { type: "button", class: "icon" });
  setIcon(button, icon, label);
  button.addEventListener("click", onClick);
  return button;
}
