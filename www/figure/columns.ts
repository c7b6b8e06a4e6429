// A recording as four short texts, for a link. `docs/embedding.md` gives the format.
//
// A hand moves smoothly, so each number is close to the line through the two before it. Only the error is
// written: its second difference, as a variable-length quantity.

/** Digits are the characters from "0" up. Each holds five bits, and a sixth if another follows. */
const [ZERO, BASE] = [48, 32];

/** Its numbers are whole multiples of `step` over `scale`. */
export type Column = [scale: number, step: number, digits: string];

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

/** Undefined if the numbers have too many digits to come back exactly. */
export function packColumn(numbers: number[]): Column | undefined {
  const scale = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`)).find((scale) =>
    numbers.every(
      (number) => Math.abs(number * scale) < 1e14 && Math.round(number * scale) / scale === number,
    ),
  );
  if (!scale) return undefined;
  const wholes = numbers.map((number) => Math.round(number * scale));
  const step = wholes.reduce(gcd, 0) || 1;
  let digits = "";
  wholes.forEach((whole, index) => {
    const error = (whole - 2 * (wholes[index - 1] ?? 0) + (wholes[index - 2] ?? 0)) / step;
    // Zigzag: 0, −1, 1, −2 and so on become 0, 1, 2, 3.
    let rest = error < 0 ? -2 * error - 1 : 2 * error;
    for (; rest >= BASE; rest = Math.floor(rest / BASE))
      digits += String.fromCharCode(ZERO + BASE + (rest % BASE));
    digits += String.fromCharCode(ZERO + rest);
  });
  return [scale, step, digits];
}

export function unpackColumn([scale, step, digits]: Column): number[] {
  const numbers: number[] = [];
  let [whole, slope, zigzag, place] = [0, 0, 0, 1];
  for (const character of digits) {
    const digit = character.charCodeAt(0) - ZERO;
    zigzag += (digit % BASE) * place;
    place *= BASE;
    if (digit >= BASE) continue;
    slope += zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
    whole += slope;
    numbers.push((whole * step) / scale);
    [zigzag, place] = [0, 1];
  }
  return numbers;
}
