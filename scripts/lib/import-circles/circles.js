// Finds circles among the links between files.

/** @typedef {import("./links.js").Link} Link */

/**
 * The circles, shortest first. One wrong link can close hundreds, so those that are
 * given share no link, and undoing them may bring others to light.
 * @param {Link[]} links
 */
export function findCircles(links) {
  /** @type {Map<string, Link[]>} */
  const linksFrom = new Map();
  for (const link of links) linksFrom.set(link.from.file, [...(linksFrom.get(link.from.file) ?? []), link]);

  const circles = links.map((link) => shortestCircle(link, linksFrom));
  const shown = new Set();
  return circles
    .filter((circle) => circle !== undefined)
    .sort((a, b) => a.length - b.length)
    .filter((circle) => {
      if (circle.some((link) => shown.has(link))) return false;
      for (const link of circle) shown.add(link);
      return true;
    });
}

/**
 * A breadth-first search for the way back. The map is its own queue, as iteration reaches entries added later.
 * @param {Link} first
 * @param {Map<string, Link[]>} linksFrom
 */
function shortestCircle(first, linksFrom) {
  const chainTo = new Map([[first.to.file, [first]]]);
  for (const [file, chain] of chainTo) {
    if (file === first.from.file) return chain;
    for (const link of linksFrom.get(file) ?? []) {
      if (!chainTo.has(link.to.file)) chainTo.set(link.to.file, [...chain, link]);
    }
  }
  return undefined;
}
