// Numbers as any locale writes them.

export type Mark = "." | ",";

/** The whole part is bare, in threes, or in India's twos and a three. */
function spelling(mark: Mark, other: Mark): RegExp {
  const whole = String.raw`\d*|[1-9]\d{0,2}(?:[${other}'’\s]\d{3})+|[1-9]\d?(?:[${other}]\d\d)+[${other}]\d{3}`;
  return new RegExp(
    String.raw`^[-+]?(?=[${mark}]?\d)(?:${whole})(?:[${mark}]\d${mark === "." ? "*" : "+"})?(?:e[-+]?\d+)?$`,
    "i",
  );
}

const SPELLINGS = { ".": spelling(".", ","), ",": spelling(",", ".") };

/** What `text` is worth if `mark` is its decimal mark. */
export function valueWith(mark: Mark, text: string): number | undefined {
  // Accounts write a negative number as (5) or 5-.
  const signed = text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–‒]/g, "-")
    .replace(/^\((.+)\)$|^(.+)-$/, "-$1$2");
  if (!SPELLINGS[mark].test(signed)) return undefined;
  // Adding 0 turns −0 into 0.
  return Number(signed.replace(mark === "." ? /[,'’\s]/g : /[.'’\s]/g, "").replace(",", ".")) + 0;
}
