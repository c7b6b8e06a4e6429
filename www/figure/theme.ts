// Chooses light or dark, as the page round the figure does.

import { wordsOf } from "./attributes";
import { element, windowOf } from "./dom";

const SYSTEM_IS_DARK = "(prefers-color-scheme: dark)";

/** A node and all that it is drawn inside, through slots and shadow roots. */
function lineage(node: Element | null | undefined): Element[] {
  if (!node) return [];
  return [node, ...lineage(node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot).host)];
}

export class Theme {
  /** It wears the page's colour of text, and its transition tells when a style sheet changes that. */
  readonly probe = element("i", { class: "probe" });
  readonly #host: HTMLElement;
  readonly #frame: HTMLElement;

  constructor(host: HTMLElement, frame: HTMLElement) {
    this.#host = host;
    this.#frame = frame;
  }

  readonly update = (): void => {
    if (!this.#host.isConnected) return;
    const [chosen] = wordsOf(this.#host, "theme");
    const isDark = chosen === "dark" || (chosen !== "light" && this.#pageIsDark());
    this.#frame.dataset.theme = isDark ? "dark" : "light";
  };

  /** Follows the page until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const nodes = lineage(this.#host);
    const observer = new MutationObserver(this.update);
    for (const node of nodes) observer.observe(node, { attributes: true });
    signal.addEventListener("abort", () => observer.disconnect());
    const onEnd = (event: Event) => event.target === event.currentTarget && this.update();
    for (const node of [this.probe, ...nodes]) node.addEventListener("transitionend", onEnd, { signal });
    windowOf(this.#host).matchMedia(SYSTEM_IS_DARK).addEventListener("change", this.update, { signal });
    this.update();
  }

  /** Red, green, blue and opacity, from 0 to 1. A mix is computed in sRGB, however the colour was written. */
  #channels(colour: string): number[] {
    this.probe.style.backgroundColor = `color-mix(in srgb, ${colour}, ${colour})`;
    return (
      getComputedStyle(this.probe)
        .backgroundColor.match(/-?\d[\d.e-]*/g)
        ?.map(Number) ?? []
    );
  }

  #pageIsDark(): boolean {
    const { color, colorScheme } = getComputedStyle(this.#host);
    for (const node of lineage(this.#host)) {
      const [red = 0, green = 0, blue = 0, opacity = 1] = this.#channels(
        getComputedStyle(node).backgroundColor,
      );
      // The weights give luma, or how bright a colour looks.
      if (opacity > 0.5) return 0.3 * red + 0.59 * green + 0.11 * blue < 0.5;
    }
    // Near-white text must be on something dark, such as a picture.
    if (this.#channels(color).every((channel) => channel > 0.6)) return true;
    const [light, dark] = ["light", "dark"].map((scheme) => colorScheme.includes(scheme));
    return light === dark ? windowOf(this.#host).matchMedia(SYSTEM_IS_DARK).matches : !light;
  }
}
