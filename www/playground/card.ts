// One choice in the gallery, and a titled group of them.

import { element } from "../figure/dom";

export interface Card {
  value: string;
  title: string;
  line: string;
  picture: HTMLElement;
  edited: boolean;
  showing: boolean;
  open(): void;
}

export function button(
  label: string,
  action: () => void,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const node = element("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", action);
  return node;
}

export function card({ value, title, line, picture, edited, showing, open }: Card): HTMLButtonElement {
  const node = button("", open, { class: "card", value, "aria-current": String(showing) });
  const mark = (text: string) => [" ", element("span", { class: `mark ${text.toLowerCase()}` }, text)];
  node.append(
    element("span", { class: "picture" }, picture),
    element(
      "span",
      { class: "title" },
      element("b", {}, title),
      ...(showing ? mark("Showing") : []),
      ...(edited ? mark("Edited") : []),
    ),
    " ",
    element("span", { class: "line" }, line),
  );
  return node;
}

export function group(title: string, items: HTMLElement[][]): HTMLElement {
  const list = element("ul", {}, ...items.map((parts) => element("li", {}, ...parts)));
  return element("section", {}, element("h3", {}, title), list);
}
