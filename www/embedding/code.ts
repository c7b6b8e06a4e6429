// The HTML that an author pastes. It has no blank lines, which would end it early in Markdown.

import { writeAddress } from "../iframe-address";

export type Attributes = Record<string, string>;

export interface Embed {
  /** Those that the figure reads. */
  attributes: Attributes;
  /** In pixels, if it is not the usual. */
  stageHeight?: number | undefined;
  /** The author's own on the outer element, such as `id` and `class`. */
  others?: Attributes;
  /** HTML that shows until the figure runs, beside any picture. */
  fallback?: string;
}

export interface Picture {
  alt: string;
  width: number | string;
  height: number | string;
  src: string;
  /** The author's own attributes, such as `loading`. */
  others?: Attributes;
}

export const USUAL_STAGE_HEIGHT = 380;
export const STAGE_HEIGHT = "--leadshot-stage-height";
export const USUAL_TITLE = "Leadshot figure";
const EXERCISE = "your-code";
/** What iframe.css keeps from the stage at a blog's width, in pixels. */
const UNDER_STAGE = { always: 126, controls: 220, editor: 540, plots: 164 };

/** How much taller than its stage an iframe is. */
export function roomUnderStage({ preset, controls, plots }: Attributes): number {
  const panel = preset === EXERCISE ? UNDER_STAGE.editor : controls === "none" ? 0 : UNDER_STAGE.controls;
  return UNDER_STAGE.always + panel + (plots === "none" ? 0 : UNDER_STAGE.plots);
}

/** A figure is laid out before its state is unpacked, so an exercise names its preset too, to get room for the editor. */
export const stateAttributes = (state: string, preset: string): Attributes =>
  preset === EXERCISE ? { preset, state } : { state };

const escapeText = (text: string): string =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/\p{Cc}/gu, " ");

/** JSON is easier to read and edit in single quotes. */
function quote(value: string): string {
  const text = escapeText(value);
  return text.includes('"') ? `'${text.replaceAll("'", "&#39;")}'` : `"${text}"`;
}

function startTag(name: string, attributes: Record<string, string | number>): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === "" && key !== "alt" ? ` ${key}` : ` ${key}=${quote(String(value))}`,
  );
  return `<${name}${written.join("")}>`;
}

const imageTag = ({ alt, width, height, others, src }: Picture) =>
  startTag("img", { alt, width, height, ...others, src });

/** `folder` is the address of the embed's files: empty, or ending in a slash. */
export function scriptCode(folder: string, embed: Embed, picture?: Picture): string {
  const { attributes, stageHeight, others, fallback } = embed;
  const style = [others?.style, stageHeight && `${STAGE_HEIGHT}: ${stageHeight}px`]
    .filter(Boolean)
    .join("; ");
  const script = `${startTag("script", { src: `${folder}leadshot-embed.js` })}</script>`;
  const figure = startTag("leadshot-figure", { ...attributes, ...others, ...(style && { style }) });
  const image = picture && imageTag(picture);
  const inside = [image, fallback].flatMap((line) => (line ? [`\n  ${line}`] : [])).join("");
  return `${script}\n${figure}${inside && `${inside}\n`}</leadshot-figure>\n`;
}

export function iframeCode(site: string, { attributes, stageHeight, others }: Embed): string {
  const { caption, ...inside } = attributes;
  const height = (stageHeight ?? USUAL_STAGE_HEIGHT) + roomUnderStage(attributes);
  const tag = startTag("iframe", {
    src: site + writeAddress(inside),
    title: caption ?? USUAL_TITLE,
    width: "100%",
    height,
    frameborder: 0,
    loading: "lazy",
    ...others,
    ...(stageHeight && { height }),
  });
  // Outside the frame, a caption can wrap to any length.
  return caption
    ? `<figure>\n  ${tag}</iframe>\n  <figcaption>${escapeText(caption)}</figcaption>\n</figure>\n`
    : `${tag}</iframe>\n`;
}
