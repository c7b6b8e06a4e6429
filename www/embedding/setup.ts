// What the code holds besides the form's own choices: what was pasted, and a picture that the author has chosen.

import { readOptions } from "../figure/options";
import type { Attributes, Embed } from "./code";
import { SITE } from "./output";
import type { PastedCode } from "./pasted";
import { asElement, choose, chosen, fillLook, LOOK, readLook, tidyForm } from "./settings";
import type { Still } from "./still";

/** It is plain data, so that it outlasts a reload. */
export interface Setup {
  /** Its `look` is written as it came, since the form may not be able to say the same. */
  code?: PastedCode;
  /** How the form read once it was filled from that. An attribute is the form's wherever that now differs. */
  filled?: Attributes;
  /** The pasted attributes that choose the scene, and its parameters. They stand while those do. */
  opening?: { attributes: Attributes; params: string };
  /** `of` says what the preview showed then. */
  picture?: Partial<Still> & { of?: string };
}

/** The labels that pasted code renames. Each needs a field, though the scene may not show it just now. */
export const renamedWords = ({ code }: Setup): string[] => [
  ...(readOptions(asElement(code?.look ?? {})).labels?.keys() ?? []),
];

/** Sets the form as the code has it, and returns how it then reads. */
export function fillForm({ isIframe, look, stageHeight, script, picture }: PastedCode): Attributes {
  fillLook(look, stageHeight);
  const folder = script?.replace(/leadshot-embed\.js.*/, "");
  if (isIframe) choose("source", "iframe");
  else {
    if (folder !== undefined && folder !== SITE) choose("folder", folder);
    if (folder !== undefined || chosen("source") === "iframe")
      choose("source", (folder ?? SITE) === SITE ? "site" : "own");
    const isInline = picture?.src?.startsWith("data:");
    choose("picture", picture ? (isInline ? "inline" : "file") : "none");
    choose("address", isInline ? "" : (picture?.src ?? ""));
  }
  tidyForm();
  return readLook().attributes;
}

/** The form's choices, with what was pasted wherever the author has not changed it since. */
export function lookOf({ code, filled = {} }: Setup): Embed {
  const embed = readLook();
  if (!code) return embed;
  const attributes = LOOK.flatMap((name) => {
    const value = (embed.attributes[name] === filled[name] ? code.look : embed.attributes)[name];
    return value === undefined ? [] : [[name, value]];
  });
  // An iframe's `width` means nothing on a figure, and a figure's variables nothing on an iframe.
  const isSameElement = code.isIframe === (chosen("source") === "iframe");
  const others = Object.entries(code.others).filter(
    ([name]) => isSameElement || /^(id|class|data-.*)$/.test(name),
  );
  return {
    ...embed,
    attributes: Object.fromEntries(attributes),
    others: Object.fromEntries(others),
    fallback: code.fallback ?? "",
  };
}
