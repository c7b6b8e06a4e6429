// The header of every page but the playground.

import { address } from "./html.js";

const SECTIONS = {
  Playground: "index.html",
  Guide: "guide/index.html",
  Manual: "manual/index.html",
  Embed: "embedding/index.html",
};

const CHAPTERS = {
  Aiming: "guide/aiming.html",
  Missiles: "guide/missiles.html",
  Colliders: "guide/colliders.html",
  Pilots: "guide/pilots.html",
};

/** @param {string} page Its path within the site. */
export function siteHeader(page) {
  const section = `${page.split("/")[0]}/index.html`;
  const links = (/** @type {Record<string, string>} */ targets) =>
    Object.entries(targets)
      .map(([title, target]) => {
        const current =
          target === page ? ' aria-current="page"' : target === section ? ' aria-current="true"' : "";
        return `<a href="${address(page, target)}"${current}>${title}</a>`;
      })
      .join("\n");
  const logo = `<img src="${address(page, "logo.svg")}" alt="" width="24" height="24">`;
  return `<header>
<a class="home" href="${address(page, SECTIONS.Playground)}">${logo}<span>Leadshot</span></a>
<nav aria-label="Site">${links(SECTIONS)}</nav>
${section === SECTIONS.Guide ? `<nav class="chapters" aria-label="Chapters">${links(CHAPTERS)}</nav>` : ""}
</header>`;
}
