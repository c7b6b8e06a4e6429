/**
 * A number in LEB128, as wasm writes lengths.
 * @param {number} number
 * @returns {number[]}
 */
const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >>> 7)]);

/**
 * A custom section, which can be appended to any wasm.
 * @param {string} name In ASCII.
 * @param {Uint8Array} content
 */
export function customSection(name, content) {
  const body = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name), content]);
  return Buffer.concat([Buffer.from([0, ...leb128(body.length)]), body]);
}
