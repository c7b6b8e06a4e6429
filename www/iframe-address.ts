// A figure's attributes as the query and the fragment of embed.html.

const ALLOWED = "scene preset params state controls plots hide caption labels y-axis theme autoplay".split(
  " ",
);
/** These go in the fragment, where they never meet a server's limit on length. */
const LONG = ["params", "state"];
/** A form writes a space as "+". It escapes all of these, so a value that has one was typed, and "+" is plus. */
const TYPED = /[{}":,()]|%20/;
/** Signs that a form did write it: an escaped plus or bracket, or a space after a colon or a comma. */
const FROM_A_FORM = /%2[B89]|%3A\+|%2C\+/i;

/** `isAmbiguous` is set if a "+" in `params` was read as a space, and may not be one. */
export function readAddress({ search, hash }: Pick<URL, "search" | "hash">) {
  const attributes: Record<string, string> = {};
  let isAmbiguous = false;
  for (const pair of [search, hash].flatMap((part) => part.slice(1).split("&"))) {
    const typed = /^(params|state|labels)=/.test(pair) && TYPED.test(pair);
    for (const [name, value] of new URLSearchParams(typed ? pair.replaceAll("+", "%2B") : pair)) {
      if (ALLOWED.includes(name)) attributes[name] = value;
    }
    isAmbiguous ||= /^params=.*\+/.test(pair) && !typed && !FROM_A_FORM.test(pair);
  }
  return { attributes, isAmbiguous };
}

export function writeAddress(attributes: Record<string, string>): string {
  const part = (start: string, isLong: boolean) => {
    const pairs = Object.entries(attributes)
      .filter(([name]) => ALLOWED.includes(name) && LONG.includes(name) === isLong)
      .map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    return pairs.length ? start + pairs.join("&") : "";
  };
  return `embed.html${part("?", false)}${part("#", true)}`;
}
