import { BUILT } from "../../scripts/lib/built.js";
import { serve } from "../../scripts/lib/static-server.js";
import { test as base } from "./figure";

// The examples load pkg/ and node_modules/, so their tests serve the folder that holds all three, in place of the site.
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const { url, close } = await serve(BUILT);
    await use(url);
    close();
  },
});
