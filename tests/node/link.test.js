// Fuzzes the reader of share links and scene files, with seeded damage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("../../www/figure/link.ts", import.meta.url))],
  bundle: true,
  write: false,
  format: "esm",
  // Links need none of the wasm.
  plugins: [
    {
      name: "no-engine",
      setup(plugin) {
        plugin.onResolve({ filter: /^#engine$/ }, () => ({
          path: "data:text/javascript,export default 0",
          external: true,
        }));
      },
    },
  ],
});
const { MOST_BYTES, pack, packState, stateText } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const SCENES = ["aim", "collide", "missile", "pilots"].map((name) =>
  readFileSync(new URL(`../fixtures/${name}-1.json`, import.meta.url), "utf8").trim(),
);
const REFUSAL = /neither a Leadshot scene|newer Leadshot|cut off or damaged|over the limit/;

let seed = 1;
function below(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}
const pick = (items) => items[below(items.length)];
const noise = (length) => Uint8Array.from({ length }, () => below(256));

/** The text that is read, or undefined after a clear refusal. */
function attempt(input) {
  return stateText(input).catch((error) => assert.match(error.message, REFUSAL));
}

function damage(link) {
  const at = below(link.length + 1);
  const [before, after] = [link.slice(0, at), link.slice(at)];
  const odd = pick([..."AZaz09-_.=%+/#&? \n\0é\ud800", "#state=", "1."]);
  const skipped = after.slice(below(40));
  return pick([
    before,
    after,
    before + odd + after,
    before + odd + after.slice(1),
    before + skipped,
    link + after,
  ]);
}

test("a damaged link gives its own scene or a clear error", async () => {
  let refused = 0;
  for (const scene of SCENES) {
    const packed = await pack(scene);
    for (let round = 0; round < 500; round++) {
      const link = damage(pick(["", "https://example.com/1.2/?a=1#state="]) + packed);
      const text = await attempt(below(4) ? link : new Blob([link]));
      if (text === undefined) refused++;
      else assert.equal(text, scene, link);
    }
  }
  assert.ok(refused > 1000 && refused < 2000, `${refused} were refused`);
});

test("a link cut at any place is refused", async () => {
  const link = await pack(SCENES[3]);
  for (let length = 0; length < link.length; length++) {
    await assert.rejects(stateText(link.slice(0, length)), REFUSAL, `cut at ${length}`);
  }
});

test("random links and files are refused, or left to the JSON reader", async () => {
  for (let round = 0; round < 500; round++) {
    const bytes = noise(below(200));
    const header = Buffer.from(pick([[], [0x78, 0x9c]]));
    await assert.rejects(stateText(`1.${Buffer.concat([header, bytes]).toString("base64url")}`), REFUSAL);
    const mark = Uint8Array.from(pick([[], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]]));
    assert.match((await attempt(new Blob([mark, bytes]))) ?? "{", /^\{/);
  }
});

test("a link of version 0 is refused", async () => {
  await assert.rejects(stateText((await pack(SCENES[0])).replace("1.", "0.")), /neither/);
});

test("the longest inputs are refused", async () => {
  for (const piece of ["1", "#state=", "#state=1", `&state=${"1".repeat(3000)}`, "1.", "a ", "é"]) {
    await assert.rejects(stateText(piece.repeat(MOST_BYTES / piece.length)), REFUSAL);
  }
  await assert.rejects(stateText(`1.${"A".repeat(MOST_BYTES - 2)}`), /damaged/);
  await assert.rejects(stateText("1".repeat(MOST_BYTES + 1)), /over the limit/);
  const bomb = deflateSync(Buffer.alloc(3 * MOST_BYTES)).toString("base64url");
  await assert.rejects(stateText(`1.${bomb}`), /over the limit/);
});

test("a recording comes back from its columns exactly, whatever its numbers", async () => {
  const kinds = [
    () => (below(2e6) - 1e6) / 10 ** below(9),
    () => below(2e6) * 5e6,
    () => below(1000) / 3,
    () => pick([0, 1e-300, 1e300, 0.1 + 0.2]),
  ];
  for (let round = 0; round < 200; round++) {
    const number = kinds[round % 4];
    const recording = Array.from({ length: below(60) }, (_, time) => [
      time / 50,
      below(3),
      number(),
      number(),
    ]);
    const state = { ...JSON.parse(SCENES[0]), recording };
    const link = await packState(JSON.stringify(state));
    assert.deepEqual(JSON.parse(await stateText(link)), state);
    if (round % 4 === 1 && recording.length > 0) assert.match(link, /^2\./);
  }
});

test("bad columns are refused", async () => {
  for (const columns of [undefined, 3, [null], [[1, 1]], [[1, 1, "0".repeat(600_000)]]]) {
    await assert.rejects(stateText(await pack(JSON.stringify({ columns }), 2)), REFUSAL);
  }
});
