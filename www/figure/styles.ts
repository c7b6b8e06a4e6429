import { windowOf } from "./dom";
import figureStyles from "./figure.css";
import panelStyles from "./panel.css";
import partStyles from "./parts.css";
import themeStyles from "./theme.css";

/** A constructed sheet works only in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

export function adoptStyles(root: ShadowRoot): void {
  const owner = root.ownerDocument;
  if (!owner.defaultView) return;
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new (windowOf(root).CSSStyleSheet)();
    sheet.replaceSync(themeStyles + figureStyles + panelStyles + partStyles);
    sheets.set(owner, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
