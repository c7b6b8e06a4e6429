// Brings the stage into view, when the report card that was pressed is far from it.

/** Scrolls to the stage and the sentence under it, unless both can be seen, as they can where they are sticky. */
export function reveal(stage: Element): void {
  // The stage is last, so that it wins where both do not fit.
  const parts = [stage.nextElementSibling ?? stage, stage];
  // An observer also knows how far the page round an iframe has scrolled.
  const observer = new IntersectionObserver((entries) => {
    observer.disconnect();
    if (entries.every(({ intersectionRatio }) => intersectionRatio > 0.99)) return;
    for (const part of parts) part.scrollIntoView({ block: "nearest" });
  });
  for (const part of parts) observer.observe(part);
}
