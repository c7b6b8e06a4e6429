import { defineConfig } from "@playwright/test";
import { IS_QUICK } from "./scripts/lib/built.js";
import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/page",
  // A test so tagged needs a scene's own wasm, or is one more case of a long sweep.
  grepInvert: IS_QUICK ? /@release/ : [],
  // Serves the build's dist/ on a free port, and leaves its address in LEADSHOT_SITE for the workers.
  globalSetup: "./scripts/lib/serve-site.js",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // The site is under a sub-path, so tests go to "./" and not to "/".
  use: { baseURL: process.env.LEADSHOT_SITE, launchOptions: launchOptions() },
});
