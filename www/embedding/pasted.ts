// Reads what an author pastes: a link, a scene's JSON, or embed code. The code is parsed inert, so none of it runs.

import { readAddress } from "../iframe-address";
import { type Attributes, type Picture, roomUnderStage, STAGE_HEIGHT, USUAL_TITLE } from "./code";
import { isStageHeight, LOOK } from "./settings";

const OPENING = ["scene", "preset", "state", "params"];

/** All that embed code says besides its scene. */
export interface PastedCode {
  isIframe: boolean;
  look: Attributes;
  stageHeight?: number;
  /** The attributes of the outer element that the page has no field for. */
  others: Attributes;
  fallback?: string;
  picture?: Partial<Picture>;
  /** The address of its script, if that was pasted too. */
  script?: string | undefined;
}

export interface Asked {
  /** The attributes that choose the scene. */
  opening: Attributes;
  code?: PastedCode;
}

const attributesOf = (node: Element): Attributes =>
  Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));

const where = (attributes: Attributes, test: (name: string) => boolean): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => test(name)));

function split(attributes: Attributes): { opening: Attributes; look: Attributes; others: Attributes } {
  return {
    opening: where(attributes, (name) => OPENING.includes(name)),
    look: where(attributes, (name) => LOOK.includes(name)),
    others: where(attributes, (name) => ![...OPENING, ...LOOK].includes(name)),
  };
}

function readPicture(image: Element): Partial<Picture> {
  const [attributes, isOwn] = [attributesOf(image), (name: string) => /^(src|alt|width|height)$/.test(name)];
  return { ...where(attributes, isOwn), others: where(attributes, (name) => !isOwn(name)) };
}

function readElement(figure: Element, page: ParentNode): Asked {
  const { opening, look, others } = split(attributesOf(figure));
  const script = page.querySelector('script[src*="leadshot-embed.js"]')?.getAttribute("src") ?? undefined;
  const code: PastedCode = { isIframe: false, look, others, script };
  const [declaration = "", pixels] =
    new RegExp(`${STAGE_HEIGHT}:\\s*(\\d+)px\\s*(;|$)`).exec(others.style ?? "") ?? [];
  if (isStageHeight(Number(pixels))) {
    code.stageHeight = Number(pixels);
    others.style = others.style?.replace(declaration, "").replace(/[;\s]+$/, "") ?? "";
    if (!others.style) delete others.style;
  }
  const image = figure.querySelector(":scope > img[src]");
  if (image) code.picture = readPicture(image);
  image?.remove();
  code.fallback = figure.innerHTML.trim().replace(/\n\s*\n/g, "\n");
  return { opening, code };
}

function readIframe({ src = "", ...others }: Attributes, caption?: string | null): Asked {
  const { attributes } = readAddress(new URL(src, location.href));
  const { opening, look } = split(caption ? { ...attributes, caption: caption.trim() } : attributes);
  const code: PastedCode = { isIframe: true, look, others };
  // What the page would write itself is left to it, so that it follows later changes.
  if (others.title === (look.caption ?? USUAL_TITLE)) delete others.title;
  const stageHeight = Number(others.height) - roomUnderStage(attributes);
  if (isStageHeight(stageHeight)) {
    code.stageHeight = stageHeight;
    delete others.height;
  }
  return { opening, code };
}

export function readAsked(pasted: string): Asked {
  const text = pasted.trim();
  if (text.startsWith("{")) return { opening: { state: text } };
  // Attributes may have been copied without their element.
  const html = /^[\w-]+=["']/.test(text) ? `<leadshot-figure ${text}>` : text;
  const page = new DOMParser().parseFromString(html, "text/html");
  const [figure, frame] = [page.querySelector("leadshot-figure"), page.querySelector("iframe[src]")];
  if (figure) return readElement(figure, page);
  if (frame)
    return readIframe(attributesOf(frame), frame.closest("figure")?.querySelector("figcaption")?.textContent);
  if (/^\S*embed\.html[?#]/.test(text)) return readIframe({ src: text });
  const { opening } = split(readAddress({ search: "", hash: `#${text.replace(/^[^#]*#/, "")}` }).attributes);
  return { opening: opening.scene || opening.state ? opening : { state: text } };
}
