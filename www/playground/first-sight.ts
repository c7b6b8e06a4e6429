// Starts the figure on the preset of what the page is about to open, so that it fetches only that layout's download.

import { layoutOf, type SceneSource } from "../figure/catalogue";
import { addressed } from "./address";
import { type Library, presetAt } from "./library";

async function firstSource(library: Library): Promise<SceneSource | undefined> {
  const place = library.last() ?? "";
  const stored =
    library.own.read<{ state?: SceneSource }>("tab")?.state ?? presetAt(place) ?? library.scene(place)?.state;
  // A bad address is reported when it is opened.
  const asked = await addressed().catch(() => undefined);
  return stored ?? (typeof asked === "string" ? JSON.parse(asked) : asked);
}

export async function showFirstSight(figure: HTMLElement, library: Library): Promise<void> {
  const { scene = "", preset = "" } = (await firstSource(library).catch(() => undefined)) ?? {};
  if (layoutOf({ scene, preset })) {
    figure.setAttribute("scene", scene);
    figure.setAttribute("preset", preset);
  }
  figure.hidden = false;
}
