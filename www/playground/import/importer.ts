// The entry of import-path.js, which the page loads at the first import.

import type { LeadshotFigure } from "../../figure/element";
import { applyPath } from "./apply";
import { ImportDialog } from "./dialog";
import { describe, type ImportedPath } from "./path";

export interface Importer {
  open(): void;
  /** Imports at once. A mistake opens the dialog instead, and an open dialog only shows the path. */
  take(source: string | File): Promise<void>;
}

/** What the page lends to this script. */
interface Page {
  figure: LeadshotFigure;
  notify(news: string): void;
  showAimScene(): Promise<void>;
}

function createImporter({ figure, notify, showAimScene }: Page): Importer {
  const use = async (path: ImportedPath) => {
    await showAimScene();
    notify(`Imported ${describe(await applyPath(figure, path))}`);
  };
  const dialog = new ImportDialog(use);
  return {
    open: () => dialog.open(),
    async take(source) {
      const path = await dialog.fill(source);
      if (!path || dialog.isOpen) return dialog.open();
      await use(path).catch((error) => {
        dialog.showMistake(error);
        dialog.open();
      });
    },
  };
}

declare global {
  var leadshotImporter: typeof createImporter | undefined;
}

globalThis.leadshotImporter = createImporter;
