// Opens what the address asks for: `#state=` or `#scene=&preset=`.

import { stateText } from "../figure/link";
import { attempt, notify } from "./page";
import type { Workbench } from "./workbench";

async function openAddress(workbench: Workbench): Promise<void> {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [state, scene, preset] = [asked.get("state"), asked.get("scene") ?? "", asked.get("preset") ?? ""];
  if (state === null && !asked.has("scene")) return;
  const followed = location.hash;
  await attempt("open this link", async () =>
    workbench.visit(state === null ? { scene, preset } : await stateText(state)),
  );
  // Left in the address, a link would hide later edits at the next reload, and a bad one would fail again.
  if (location.hash === followed) history.replaceState(null, "", location.pathname + location.search);
}

export function followAddress(workbench: Workbench): Promise<void> {
  addEventListener("hashchange", () => {
    notify("");
    void openAddress(workbench);
  });
  return openAddress(workbench);
}
