// Starts the figure on the preset of what the page is about to open, so that it fetches one download and not two.

import { downloadOf, layoutOf, type SceneSource, sourceIn } from "../figure/catalogue";
import { addressed } from "./address";
import { type Library, presetAt } from "./library";
import { required } from "./page";

/** The work that the page goes on with, and then what its address asks for. */
async function firstSources(library: Library): Promise<SceneSource[]> {
  const place = library.last() ?? "";
  const stored =
    library.own.read<{ state?: SceneSource }>("tab")?.state ??
    library.draft(place)?.state ??
    presetAt(place) ??
    library.scene(place)?.state;
  // A bad address is reported when it is opened.
  const asked = await addressed().catch(() => undefined);
  return [stored, typeof asked === "string" ? sourceIn(asked) : asked].filter(
    (source) => source !== undefined,
  );
}

export async function showFirstSight(figure: HTMLElement, library: Library): Promise<void> {
  const sources = await firstSources(library);
  const { scene = "", preset = "" } = sources[0] ?? {};
  if (layoutOf({ scene, preset })) {
    figure.setAttribute("scene", scene);
    figure.setAttribute("preset", preset);
  }
  const downloads = sources.flatMap((source) => [source, { ...source, params: {} }]).map(downloadOf);
  if (new Set(downloads).size > 1) required('script[src="leadshot-embed.js"]').dataset.scenes = "all";
  figure.hidden = false;
}
