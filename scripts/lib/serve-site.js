// Playwright's global set-up.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serve } from "./static-server.js";

export default async function serveSite() {
  const dist = fileURLToPath(new URL("../../dist/", import.meta.url));
  if (!existsSync(`${dist}index.html`)) throw new Error("There is no site to test. Run scripts/build.");
  const { url, close } = await serve(dist);
  process.env.LEADSHOT_SITE = url;
  return close;
}
