// The HTML that an author pastes. It has no blank lines, which would end it early in Markdown.

export interface Embed {
  attributes: Record<string, string>;
  /** In pixels, if it is not the usual. */
  stageHeight?: number | undefined;
}

export interface Picture {
  alt: string;
  width: number;
  height: number;
  src: string;
}

export const USUAL_STAGE_HEIGHT = 380;
/** What iframe.css keeps from the stage at a blog's width, in pixels. */
const UNDER_STAGE = { always: 126, controls: 220, plots: 164 };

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
    key === "grow" ? " grow" : ` ${key}=${quote(String(value))}`,
  );
  return `<${name}${written.join("")}>`;
}

/** `folder` is the address of the embed's files: empty, or ending in a slash. */
export function scriptCode(folder: string, { attributes, stageHeight }: Embed, picture?: Picture): string {
  const style: Record<string, string> = stageHeight
    ? { style: `--leadshot-stage-height: ${stageHeight}px` }
    : {};
  const script = `${startTag("script", { src: `${folder}leadshot-embed.js` })}</script>`;
  const figure = startTag("leadshot-figure", { ...attributes, ...style });
  if (!picture) return `${script}\n${figure}</leadshot-figure>\n`;
  const { alt, width, height, src } = picture;
  return `${script}\n${figure}\n  ${startTag("img", { alt, width, height, src })}\n</leadshot-figure>\n`;
}

export function iframeCode(site: string, { attributes, stageHeight = USUAL_STAGE_HEIGHT }: Embed): string {
  const { state, caption, ...others } = attributes;
  const query = Object.entries(others).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  const room = (part: "controls" | "plots") => (others[part] === "none" ? 0 : UNDER_STAGE[part]);
  const tag = startTag("iframe", {
    // In the fragment, a long state never meets a server's limit.
    src: `${site}embed.html${query.length ? "?" : ""}${query.join("&")}${state ? `#state=${state}` : ""}`,
    title: caption ?? "Leadshot figure",
    width: "100%",
    height: stageHeight + UNDER_STAGE.always + room("controls") + room("plots"),
    frameborder: 0,
    loading: "lazy",
  });
  // Outside the frame, a caption can wrap to any length.
  return caption
    ? `<figure>\n  ${tag}</iframe>\n  <figcaption>${escapeText(caption)}</figcaption>\n</figure>\n`
    : `${tag}</iframe>\n`;
}
