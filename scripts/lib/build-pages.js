// Trunk's post_build hook: writes the site's pages of text, which are the guide, the Embed page and the manual.

import { join } from "node:path";
import { writeManual } from "./manual/write.js";
import { writePages } from "./pages/write.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script. Run `trunk build`.");
writePages("www", site);
writeManual(".", join(site, "manual"));
