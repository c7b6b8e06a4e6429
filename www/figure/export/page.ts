// A figure as a page that needs no other file.

import { encodeBase64 } from "../base64";
import { packState } from "../link";
import type { FrameReport } from "../reports";
import type { Subject } from "./subject";
import { escapeMarkup } from "./text";

const KEPT_ATTRIBUTES = ["controls", "plots", "hide", "caption", "labels", "y-axis"];
const KEPT_VARIABLES =
  "stage-height plot-height panel-height font radius paper panel border grid text muted blue red gold green purple sky"
    .split(" ")
    .map((name) => `--leadshot-${name}`);

export async function page({ engine, player, host, standalone }: Subject): Promise<string> {
  // All of this is read before any wait, since the figure plays on.
  const state = engine.state();
  const { playing }: FrameReport = JSON.parse(engine.frame());
  const theme = player.root.parentElement?.dataset.theme ?? "light";
  const computed = getComputedStyle(host);
  const variables = KEPT_VARIABLES.map((name) => [name, computed.getPropertyValue(name)]).filter(
    ([, value]) => value,
  );
  const attributes = Object.entries({
    ...Object.fromEntries(KEPT_ATTRIBUTES.map((name) => [name, host.getAttribute(name)])),
    theme,
    autoplay: playing ? null : "false",
    style: variables.map((pair) => pair.join(":")).join(";") || null,
    state: await packState(state),
  }).flatMap(([name, value]) => (value === null ? [] : [` ${name}="${escapeMarkup(value)}"`]));
  const { wasm, script } = await standalone();
  // The end tag is in two pieces because this very code may be put in a script element.
  const end = ["<", "/script>"].join("");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${theme}">
<title>${escapeMarkup(host.getAttribute("caption") ?? "Leadshot figure")}</title>
<leadshot-figure grow${attributes.join("")}></leadshot-figure>
<script>globalThis.leadshotWasm="${encodeBase64(wasm)}";${script}${end}
</html>
`;
}
