// The code to copy, and the picture to download.

import { element, setText } from "../figure/dom";
import { required } from "../playground/page";
import { copyText } from "./clipboard";
import { type Embed, iframeCode, scriptCode } from "./code";
import { chosen } from "./settings";
import type { Still } from "./still";

export const SITE = new URL("..", location.href).href;
const code = required<HTMLTextAreaElement>("#code");

export interface Output {
  embed: Embed;
  still: Still;
  /** For the picture's file. */
  fileName: string;
}

function write({ embed, still, fileName }: Output): string {
  if (chosen("source") === "iframe") return iframeCode(SITE, embed);
  const folder =
    chosen("source") === "own" ? chosen("folder").replace(/(^|\/)leadshot-embed\.js$/, "$1") : SITE;
  const src = chosen("picture") === "file" ? chosen("address") || fileName : still.src;
  const picture = chosen("picture") === "none" ? undefined : { ...still, src };
  return scriptCode(folder.replace(/[^/]$/, "$&/"), embed, picture);
}

export function showOutput(output: Output): void {
  const text = write(output);
  if (code.value !== text) code.value = text;
  const size = new Blob([text]).size;
  setText(required("#size"), size < 1000 ? `${size} bytes` : `${(size / 1000).toFixed(1)} kB`);
  const { src, alt } = output.still;
  Object.assign(required("#still img"), { src, alt });
  required<HTMLInputElement>("[name=address]").placeholder = output.fileName;
}

/** `latest` waits for any change that is not in the code yet. */
export function connectOutput(latest: () => Promise<Output>, report: (thrown: unknown) => void): void {
  const status = required("#copied");
  let timer = 0;
  const copy = async () => {
    const copied = await copyText(latest().then(write));
    if (!copied) code.select();
    setText(
      status,
      copied ? "Copied." : "The browser kept its clipboard shut. The code is selected, so copy it yourself.",
    );
    clearTimeout(timer);
    if (copied) timer = window.setTimeout(() => setText(status, ""), 4000);
  };
  const download = async () => {
    const { still, fileName } = await latest();
    const href = URL.createObjectURL(new Blob([still.png], { type: "image/png" }));
    element("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  required("#copy").addEventListener("click", () => copy().catch(report));
  required("#download-picture").addEventListener("click", () => download().catch(report));
}
