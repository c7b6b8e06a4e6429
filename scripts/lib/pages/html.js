// Text and addresses, as a page needs them written.

import { posix } from "node:path";

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * The address of one file as seen from another. Both paths start from the same folder.
 * @param {string} from
 * @param {string} to
 */
export function address(from, to) {
  const path = posix.relative(posix.dirname(`/folder/${from}`), `/folder/${to}`);
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  return encoded.replace(/(^|\/)index\.html$/, "$1") || "./";
}
