// Opens what the address asks for: `#state=` or `#scene=&preset=`.

import { stateText } from "../figure/link";
import type { Source } from "./originals";
import { attempt, notify } from "./page";
import type { Workbench } from "./workbench";

/** A preset, or the JSON of a share link. */
export async function addressed(): Promise<Source | string | undefined> {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [state, scene, preset] = [asked.get("state"), asked.get("scene"), asked.get("preset") ?? ""];
  if (state !== null) return stateText(state);
  return scene === null ? undefined : { scene, preset };
}

async function openAddress(workbench: Workbench): Promise<void> {
  const followed = location.hash;
  let isAsked = true;
  await attempt("open this link", async () => {
    const source = await addressed();
    if (source === undefined) isAsked = false;
    else await workbench.visit(source);
  });
  // Left in the address, a link would hide later edits at the next reload, and a bad one would fail again.
  if (isAsked && location.hash === followed)
    history.replaceState(null, "", location.pathname + location.search);
}

export function followAddress(workbench: Workbench): Promise<void> {
  addEventListener("hashchange", () => {
    notify("");
    void openAddress(workbench);
  });
  return openAddress(workbench);
}
