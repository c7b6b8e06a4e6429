// <leadshot-figure>: it loads the engine, follows its attributes, and starts and stops a player.

import loadWasm, { catalogue, Engine } from "#engine";
import { element } from "./dom";
import figureStyles from "./figure.css";
import panelStyles from "./panel.css";
import { Player } from "./player";
import { type PanelReport, problemOf, type SceneEntry } from "./reports";
import themeStyles from "./theme.css";

let wasmAddress: URL | undefined;
let loading: Promise<unknown> | undefined;
let styles: CSSStyleSheet | undefined;

/** Every figure on a page shares one download and one instance. */
function load(): Promise<unknown> {
  loading ??= loadWasm({ module_or_path: wasmAddress ?? "" });
  return loading;
}

export class LeadshotFigure extends HTMLElement {
  static readonly observedAttributes = ["scene", "preset"];

  /** Every scene with its presets. */
  static async scenes(): Promise<SceneEntry[]> {
    await load();
    return JSON.parse(catalogue());
  }

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #message = element("p", { class: "failure", role: "alert" });
  readonly #fallback = element("slot");
  readonly #visibility = new IntersectionObserver((entries) => {
    this.#visible = entries.at(-1)?.isIntersecting ?? false;
    this.#player?.setVisible(this.#visible);
  });
  #player: Player | undefined;
  #visible = false;
  #syncing = false;
  #reflecting = false;

  constructor() {
    super();
    if (!styles) {
      styles = new CSSStyleSheet();
      styles.replaceSync(themeStyles + figureStyles + panelStyles);
    }
    this.#root.adoptedStyleSheets = [styles];
    this.#root.append(this.#message, this.#fallback);
  }

  connectedCallback(): void {
    this.#visibility.observe(this);
    void this.#sync();
  }

  disconnectedCallback(): void {
    this.#visibility.disconnect();
    // Moving an element disconnects it for a moment, and should lose nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#player?.dispose();
      this.#player = undefined;
      this.#fallback.hidden = false;
    });
  }

  attributeChangedCallback(): void {
    if (!this.#reflecting) void this.#sync(true);
  }

  /** Brings the figure in line with its attributes, once for all that were set together. */
  async #sync(reload = false): Promise<void> {
    if (this.#syncing || (this.#player && !reload)) return;
    this.#syncing = true;
    try {
      await load();
      if (this.isConnected) this.#open(this.getAttribute("scene") ?? "", this.getAttribute("preset") ?? "");
    } catch (thrown) {
      this.#message.textContent = `This figure could not start: ${problemOf(thrown).message}`;
    } finally {
      this.#syncing = false;
    }
  }

  #open(scene: string, preset: string): void {
    if (this.#player) {
      this.#message.textContent = this.#player.replace((engine) => engine.load(scene, preset))?.message ?? "";
      return;
    }
    const engine = new Engine(scene, preset);
    engine.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.#player = new Player(engine, (panel) => this.#changed(panel));
    this.#root.append(this.#player.root);
    this.#player.setVisible(this.#visible);
    this.#fallback.hidden = true;
    this.#message.textContent = "";
  }

  /** An undo can change the preset, so the attributes follow the figure as well. */
  #changed({ scene, preset }: PanelReport): void {
    if (this.#syncing) return;
    this.#reflecting = true;
    this.setAttribute("scene", scene);
    this.setAttribute("preset", preset);
    this.#reflecting = false;
    this.dispatchEvent(new CustomEvent("change", { detail: { scene, preset } }));
  }
}

export function defineFigure(wasm: URL): void {
  wasmAddress = wasm;
  if (!customElements.get("leadshot-figure")) customElements.define("leadshot-figure", LeadshotFigure);
}
