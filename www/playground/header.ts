// The tabs of scenes, and the gallery's button, which says what is showing.

import { setText } from "../figure/dom";
import type { Named } from "../figure/reports";
import { button } from "./card";
import { attempt, required } from "./page";
import type { Showing, Workbench } from "./workbench";

export function connectHeader(scenes: Named[], workbench: Workbench): void {
  const tabs = scenes.map(({ name, title }) =>
    button(title, () => attempt(`open ${title}`, () => workbench.openScene(name)), { value: name }),
  );
  const chooser = required<HTMLButtonElement>(".chooser");
  const show = ({ scene, place, name, edited }: Showing) => {
    for (const tab of tabs) tab.setAttribute("aria-current", String(tab.value === scene));
    Object.assign(chooser, { value: place, disabled: false });
    setText(required(".chooser b"), name);
    required(".chooser .edited").hidden = !edited;
  };
  required(".scenes").append(...tabs);
  workbench.onShow = show;
  if (workbench.showing) show(workbench.showing);
}
