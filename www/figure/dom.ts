// Builds elements without parsing HTML, so that text can only ever be text.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** A figure may have been moved to another window than the one that its script runs in. */
export function windowOf(node: Node): Window & typeof globalThis {
  return node.ownerDocument?.defaultView ?? window;
}

/** Leaves equal text alone, so that a screen reader does not repeat it and a selection survives. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Makes `nodes` the children of `parent`. Nodes already in order do not move, and so keep focus. */
export function setChildren(parent: Element, nodes: Element[]): void {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

export function tint<Node extends HTMLElement>(node: Node, ink: string): Node {
  node.style.setProperty("--ink", `var(--${ink})`);
  return node;
}

export function swatch(ink: string | null): HTMLElement[] {
  return ink ? [tint(element("i", { class: "swatch" }), ink)] : [];
}

export function cached<Key, Item>(cache: Map<Key, Item>, key: Key, make: () => Item): Item {
  const item = cache.get(key) ?? make();
  cache.set(key, item);
  return item;
}

/**
 * Keeps the keys that work a control from the host page. It sees only <leadshot-figure> as their target, so
 * it would take typing for its shortcuts. Tab, Escape and chords still reach it.
 */
export function containKeys(root: HTMLElement): void {
  const contain = (event: KeyboardEvent) => {
    const { key, target } = event;
    const inField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    const isChord = (event.ctrlKey && !event.altKey) || event.metaKey;
    const works = inField ? key !== "Tab" && key !== "Escape" : key === " " || key === "Enter";
    if (works && !isChord) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const) root.addEventListener(type, contain);
}
