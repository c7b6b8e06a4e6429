// The page around the figure.

import { element } from "./figure/dom";
import type { LeadshotFigure } from "./figure/element";
import { internalsOf } from "./figure/internals";
import { followAddress } from "./playground/address";
import layoutStyles from "./playground/figure-layout.css";
import { showFirstSight } from "./playground/first-sight";
import { connectGallery } from "./playground/gallery";
import { connectHeader } from "./playground/header";
import { connectImport } from "./playground/import/connect";
import { Library } from "./playground/library";
import { connectMenu } from "./playground/menu";
import { migrate } from "./playground/migration";
import { connectNotice, required } from "./playground/page";
import { Pictures } from "./playground/pictures";
import { setCatalogue } from "./playground/presets";
import { connectSaveButton } from "./playground/saved";
import { connectShareMenu } from "./playground/share";
import { connectTheme } from "./playground/theme";
import { Workbench } from "./playground/workbench";

const figure = required<LeadshotFigure>("leadshot-figure");

/** Here the figure fills the window, and makes room for the page's notices. */
function layOutFigure(): void {
  const layout = new CSSStyleSheet();
  layout.replaceSync(layoutStyles);
  figure.shadowRoot?.adoptedStyleSheets.push(layout);
  figure.shadowRoot?.querySelector(".main")?.after(element("slot", { name: "notice" }));
}

async function start(): Promise<void> {
  const library = new Library();
  connectTheme(figure, library.shared);
  connectNotice();
  connectMenu(required(".docs"), required("#pages"));
  const Figure = (await customElements.whenDefined("leadshot-figure")) as typeof LeadshotFigure;
  layOutFigure();
  await showFirstSight(figure, library);
  const [internals, workbench] = [internalsOf(figure), new Workbench(figure, library)];
  const { openFile } = connectShareMenu(figure, workbench);
  const scenes = await Figure.scenes();
  setCatalogue(scenes);
  await figure.ready;
  await migrate(library, internals);
  await workbench.resume();
  await followAddress(workbench);
  addEventListener("keydown", internals.undoByKey, { capture: true });
  connectImport(figure, workbench, openFile);
  connectSaveButton(workbench, library);
  connectGallery(scenes, workbench, library, new Pictures(internals));
  connectHeader(scenes, workbench);
}

// If the engine cannot load, the figure says so.
start().catch(() => {});
