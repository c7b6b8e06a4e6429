// embed.html: one figure, whose attributes are the address's query. A share link's fragment works too.

import { element } from "./figure/dom";
import { readAddress } from "./iframe-address";

const AMBIGUOUS =
  'A "+" in this address was read as a space. In params, write %2B for plus and %20 for a space.';

const { attributes, isAmbiguous } = readAddress(location);
const main = document.querySelector("main");
if (isAmbiguous) main?.append(element("p", { role: "alert" }, AMBIGUOUS));
main?.append(element("leadshot-figure", attributes));
