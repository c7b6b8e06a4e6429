// Changes of attribute, gathered so that they take effect together, and in turn with calls.

export type Attributes = Pick<Element, "getAttribute">;

/** The changes between one call and the next. */
export class Changes {
  readonly names = new Set<string>();
  /** Every attribute as it was after the last of them. Until this is set, more can join. */
  attributes: Attributes | undefined;

  close(host: Element): Attributes {
    const values = new Map([...host.attributes].map(({ name, value }) => [name, value]));
    this.attributes ??= { getAttribute: (name) => values.get(name) ?? null };
    return this.attributes;
  }
}

export function wordsOf(host: Attributes, name: string): string[] {
  return host.getAttribute(name)?.match(/[^\s,]+/g) ?? [];
}

/** Frameworks write a false flag as a word. */
export function isOff(host: Attributes, name: string): boolean {
  return /^(false|off|no|0)$/i.test(host.getAttribute(name) ?? "");
}
