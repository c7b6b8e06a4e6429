// Which keys undo and redo the scene, and when they belong to a text field.

/** Unfinished typing keeps the browser's own undo. So does a dialog, which hides the scene. */
export function keepsOwnUndo(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches("[data-typing], dialog, dialog *");
}

export function historyStep(event: KeyboardEvent): "undo" | "redo" | undefined {
  // Ctrl with Alt is AltGr, which types letters.
  if (!(event.ctrlKey || event.metaKey) || event.altKey || keepsOwnUndo(event)) return undefined;
  // A keyboard with no Latin letters has its shortcuts where a US one does.
  const letter = (/^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}
