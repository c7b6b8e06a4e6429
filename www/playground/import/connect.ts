// The ways to import a path: a paste, a drop and a button. The rest is in a script that loads when first used.

import { layoutOf, type SceneSource } from "../../figure/catalogue";
import { element } from "../../figure/dom";
import type { LeadshotFigure } from "../../figure/element";
import { attempt, notify } from "../page";
import type { Workbench } from "../workbench";
import styles from "./button.css";
import type { Importer } from "./importer";
import { addStyles } from "./styles";

/** Workbooks are taken only to say how to save them. */
const PATH_FILE = /\.(csv|tsv|tab|txt|dat|tum|json|jsonl|geojson|svg|xlsx?|ods)$/i;
/** A scene's JSON, an address, an embed or the last part of a share link. */
const SCENE_TEXT = /^\s*(https?:\S+\s*$|\d+\.e[\w-]{16})|[#&?\s]state="?\d+\.|"leadshot-scene"/;
/** A scene's file names its format well within this many bytes. */
const HEAD_BYTES = 100_000;

const mayBePath = (text: string) => /\d/.test(text) && !SCENE_TEXT.test(text);

/** A classic script, since a page opened from a folder cannot load modules. */
function loadScript(): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = element("script", { src: "import-path.js" });
    script.onload = () => resolve();
    script.onerror = () =>
      reject(new Error("import-path.js did not load. Check the connection and try again."));
    document.head.append(script);
  });
}

function isInTextField(event: Event): boolean {
  const [target] = event.composedPath();
  const fields =
    "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=button], [type=file])";
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(fields));
}

function pathFile(data: DataTransfer | null): File | undefined {
  return [...(data?.files ?? [])].find(({ name }) => PATH_FILE.test(name));
}

const takesPath = (source: SceneSource): boolean => Boolean(layoutOf(source)?.importedAxes);

export function connectImport(
  figure: LeadshotFigure,
  workbench: Workbench,
  openScene: (file: File) => unknown,
): void {
  // As a visit, so that edits which are out of sight are not replaced.
  const showAimScene = async () => {
    if (!takesPath(await figure.getState()))
      await workbench.visit({ scene: "aim", preset: "draw" }, "Imported path");
  };
  let importer: Importer | undefined;
  const withImporter = (action: (importer: Importer) => unknown) =>
    attempt("import a path", async () => {
      if (!globalThis.leadshotImporter) await loadScript();
      importer ??= globalThis.leadshotImporter?.({ figure, notify, showAimScene });
      if (!importer) throw new Error("import-path.js is damaged. Reload the page.");
      await action(importer);
    });

  addEventListener("paste", (event) => {
    if (event.defaultPrevented || isInTextField(event)) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const source = pathFile(event.clipboardData) ?? (mayBePath(text) && text);
    if (!source) return;
    event.preventDefault();
    void withImporter((importer) => importer.take(source));
  });

  // In the capture phase, ahead of the handler that opens any other file as a scene.
  addEventListener(
    "drop",
    async (event) => {
      const file = pathFile(event.dataTransfer);
      if (!file) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      // JSON may be either. A file that cannot be read goes on too, to be reported there.
      const isScene =
        /\.json$/i.test(file.name) &&
        !mayBePath(
          await file
            .slice(0, HEAD_BYTES)
            .text()
            .catch(() => ""),
        );
      if (isScene) openScene(file);
      else void withImporter((importer) => importer.take(file));
    },
    { capture: true },
  );

  const button = element(
    "button",
    { type: "button", slot: "tools", class: "import-button", hidden: "" },
    "Import a path…",
  );
  button.addEventListener("click", () => withImporter((importer) => importer.open()));
  const showIn = (source: SceneSource) => button.toggleAttribute("hidden", !takesPath(source));
  figure.addEventListener("change", (event) => event.target === figure && showIn(event.detail));
  figure.getState().then(showIn, () => {});
  addStyles(styles);
  figure.append(button);
}
