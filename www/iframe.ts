// embed.html: one figure, whose attributes are the address's query. A share link's fragment works too.

import { element } from "./figure/dom";

const ALLOWED = "scene preset params state controls plots hide caption labels y-axis theme autoplay".split(
  " ",
);
/** A form writes a space as "+". It escapes all of these, so a value that has one was typed, and "+" is plus. */
const TYPED = /[{}":,()]|%20/;
/** Signs that a form did write it: an escaped plus or bracket, or a space after a colon or a comma. */
const FROM_A_FORM = /%2[B89]|%3A\+|%2C\+/i;
const AMBIGUOUS =
  'A "+" in this address was read as a space. In params, write %2B for plus and %20 for a space.';

const [figure, main] = [document.createElement("leadshot-figure"), document.querySelector("main")];

for (const pair of [location.search, location.hash].flatMap((part) => part.slice(1).split("&"))) {
  const isJson = /^(params|state|labels)=/.test(pair);
  const typed = isJson && TYPED.test(pair);
  for (const [name, value] of new URLSearchParams(typed ? pair.replaceAll("+", "%2B") : pair)) {
    if (ALLOWED.includes(name)) figure.setAttribute(name, value);
  }
  if (/^params=.*\+/.test(pair) && !typed && !FROM_A_FORM.test(pair))
    main?.append(element("p", { role: "alert" }, AMBIGUOUS));
}
main?.append(figure);
