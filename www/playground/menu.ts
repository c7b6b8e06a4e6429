// A button that opens the menu after it. Safari 16 has no popover, so the styles follow `aria-expanded`.

export function connectMenu(button: HTMLElement, menu: HTMLElement): void {
  const isOpen = () => button.getAttribute("aria-expanded") === "true";
  const setOpen = (open: boolean) => button.setAttribute("aria-expanded", String(open));
  const close = () => {
    if (!isOpen()) return;
    if (menu.contains(document.activeElement)) button.focus({ preventScroll: true });
    setOpen(false);
  };
  const closeFromOutside = (event: Event) => {
    if (!event.composedPath().some((node) => node === button || node === menu)) setOpen(false);
  };

  button.addEventListener("click", () => setOpen(!isOpen()));
  // Before the item acts, so that a dialog which it opens gives the focus back to the button.
  menu.addEventListener("click", ({ target }) => (target as Element).closest("a, button") && close(), true);
  addEventListener("keydown", ({ key }) => key === "Escape" && close(), true);
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeFromOutside, true);
}
