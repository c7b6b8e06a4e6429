// Checks that the crate's files import each other in no circle, and that imports point up the table of folders.
// Usage: node scripts/lib/import-circles.js [the folder that holds lib.rs]
//
// It follows names, and knows no types. So it does not see a call of a method that another file's `impl` adds.

import { findCircles } from "./import-circles/circles.js";
import { findLinks } from "./import-circles/links.js";
import { loadModules } from "./import-circles/modules.js";

/** The table in docs/architecture.md. Each may import only from those before it. */
const FOLDERS = [
  "math",
  "path",
  "aiming",
  "collide",
  "missile",
  "navigation",
  "pilot",
  "world",
  "wire",
  "scene",
  "web",
];

/** @param {import("./import-circles/links.js").Link} link */
function pointsDown({ from, to }) {
  return FOLDERS.includes(from.folder) && FOLDERS.indexOf(to.folder) > FOLDERS.indexOf(from.folder);
}

/** @param {import("./import-circles/links.js").Link} link */
const describe = ({ from, line, name, to }) => `  ${from.file}:${line} uses ${name} from ${to.file}`;

const links = findLinks(loadModules(process.argv[2] ?? "src"));
const circles = findCircles(links);
const downward = links.filter(pointsDown);

for (const circle of circles) {
  console.error(`A circle of ${circle.length} files:\n${circle.map(describe).join("\n")}`);
}
for (const link of downward) console.error(`An import that points down the table:\n${describe(link)}`);
if (circles.length > 0 || downward.length > 0) process.exitCode = 1;
