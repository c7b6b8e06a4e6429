// Installs the npm packages if they are missing or out of date. The scripts and Trunk's first hook run it.

import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";

const [LOCK, INSTALLED] = ["package-lock.json", "node_modules/.installed-lock.json"];

if (!existsSync(INSTALLED) || !readFileSync(INSTALLED).equals(readFileSync(LOCK))) {
  console.error("Installing npm packages");
  // This package's own `prepare` script would run the build. `npm pack` keeps standard output for itself.
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund --dry-run=false", {
    stdio: [0, 2, 2],
  });
  copyFileSync(LOCK, INSTALLED);
}
