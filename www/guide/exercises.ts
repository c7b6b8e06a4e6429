// Keeps what a reader types in the guide's exercises, each under its id. A figure itself never touches storage.

import type { LeadshotFigure } from "../figure/element";
import { internalsOf } from "../figure/internals";
import { guardClosing, PREFIX, Store } from "../playground/store";

const store = new Store(() => localStorage, PREFIX);

/** Returns a function that stores the code now. */
function keepCode(figure: LeadshotFigure): () => void {
  const [key, internals] = [`exercise.${figure.id}`, internalsOf(figure)];
  const starter: string = JSON.parse(figure.getAttribute("params") ?? "{}").code;
  const stored = () => store.read<string>(key) ?? starter;
  /** The code that the figure and storage last agreed on. Until they do, the figure's is not the reader's. */
  let agreed = stored() === starter ? starter : undefined;

  const restore = () =>
    internals
      .replace((engine) => {
        if (agreed === stored()) return;
        const isFirst = agreed === undefined;
        // Stored code that is refused leaves the starter, which can still be edited and kept.
        agreed ??= starter;
        engine.set(JSON.stringify({ code: stored() }));
        agreed = stored();
        if (isFirst) engine.forgetHistory();
      })
      // The figure says what went wrong.
      .catch(() => {});

  const keep = () => {
    const engine = internals.engine();
    const code = engine && JSON.parse(engine.state()).params.code;
    if (!engine || agreed === undefined || code === agreed) return;
    agreed = code;
    store.write(key, code === starter ? undefined : code);
  };

  // Restoring starts the figure, so one with nothing stored is left until it is near.
  if (agreed === undefined) void restore();
  figure.addEventListener("ready", restore);
  addEventListener("storage", (event) => event.key === PREFIX + key && restore());
  for (const type of ["input", "change"]) figure.addEventListener(type, keep);
  return keep;
}

const keepers = [...document.querySelectorAll<LeadshotFigure>('[preset="your-code"]')].map(keepCode);

/** Returns whether storage has refused any of it. */
function keepAll(): boolean {
  for (const keep of keepers) keep();
  store.retry();
  return store.unstored().length > 0;
}

guardClosing(keepAll);
document.addEventListener("visibilitychange", keepAll);
