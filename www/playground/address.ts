// Opens what the address asks for: `#state=` or `#scene=&preset=`.

import { stateText } from "../figure/link";
import { NOT_LOADED, type Source } from "./originals";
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
  let isDone = true;
  await attempt("open this link", async () => {
    const source = await addressed();
    isDone = source !== undefined;
    if (source === undefined) return;
    await workbench.visit(source).catch((error: Error) => {
      // Then a reload tries the link again.
      isDone = error.message !== NOT_LOADED;
      throw error;
    });
  });
  // Left in the address, a link would hide later edits at the next reload, and a bad one would fail again.
  if (isDone && location.hash === followed)
    history.replaceState(null, "", location.pathname + location.search);
}

export function followAddress(workbench: Workbench): Promise<void> {
  addEventListener("hashchange", () => {
    notify("");
    void openAddress(workbench);
  });
  return openAddress(workbench);
}
