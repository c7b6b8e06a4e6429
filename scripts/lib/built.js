// Which build is being made or tested: the release, or the quick one that `scripts/test` makes beside it.

import { fileURLToPath } from "node:url";

export const IS_QUICK = process.env.LEADSHOT_BUILD === "quick";

/** The folder that holds the build's `dist/` and `pkg/`, with a slash at its end. */
export const BUILT = fileURLToPath(new URL(IS_QUICK ? "../../target/quick/" : "../../", import.meta.url));

/** The conditions under which "exports" in package.json leads `import "leadshot"` to this build. */
export const CONDITIONS = IS_QUICK ? ["leadshot-quick"] : [];
