// Playwright's global set-up.

import { existsSync } from "node:fs";
import { BUILT } from "./built.js";
import { serve } from "./static-server.js";

export default async function serveSite() {
  const dist = `${BUILT}dist/`;
  if (!existsSync(`${dist}index.html`))
    throw new Error(`There is no site in ${dist}. Run scripts/build, or scripts/test build.`);
  const { url, close } = await serve(dist);
  process.env.LEADSHOT_SITE = url;
  return close;
}
