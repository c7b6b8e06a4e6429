// Tells a figure when it can be seen, and when it soon may be.

import { windowOf } from "./dom";

/** How far from the viewport a figure counts as near. */
const NEAR = "400px";

/** Follows `host` until `signal` aborts. */
export function watchVisibility(
  host: Element,
  signal: AbortSignal,
  onChange: (isVisible: boolean) => void,
  onNear: () => void,
): void {
  const watch = (rootMargin: string, listener: (isInside: boolean) => unknown) => {
    const observer = new (windowOf(host).IntersectionObserver)(
      (entries) => listener(entries.at(-1)?.isIntersecting ?? false),
      { rootMargin },
    );
    observer.observe(host);
    signal.addEventListener("abort", () => observer.disconnect());
  };
  watch("0px", onChange);
  watch(NEAR, (isNear) => isNear && onNear());
}
