// Finds the browser for tests. Run directly, it prints a webdriver.json that starts the same one.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { IS_QUICK } from "./built.js";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
// The same engine with no window round each page, which nearly halves the time of the page tests.
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];
const ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
// Its options keep each browser's background services off the network.
const webdriver = JSON.parse(readFileSync(new URL("../../webdriver.json", import.meta.url), "utf8"));

/** @returns {{ executablePath: string, args: string[] }} */
export function launchOptions(names = IS_QUICK ? [...SHELLS, ...BROWSERS] : BROWSERS) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = [...names.flatMap((name) => folders.map((folder) => join(folder, name))), ON_MACOS];
  const executablePath = process.env.LEADSHOT_CHROMIUM || candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("No Chromium on PATH. Install it, or set LEADSHOT_CHROMIUM.");
  return { executablePath, args: webdriver["goog:chromeOptions"].args };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { executablePath: binary, args } = launchOptions(BROWSERS);
  console.log(JSON.stringify({ ...webdriver, "goog:chromeOptions": { binary, args } }));
}
