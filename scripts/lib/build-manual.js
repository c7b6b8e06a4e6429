// Trunk's post_build hook: writes the manual, from the repository's Markdown, into the site.

import { join } from "node:path";
import { writeManual } from "./manual/write.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script. Run `trunk build`.");
writeManual(".", join(site, "manual"));
