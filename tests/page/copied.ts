// Runs the code that the page gives to copy.

import { execFileSync } from "node:child_process";
import { ask } from "./host";

/** What the copied JavaScript prints. It runs inside this package, so it imports "leadshot" as a user's does. */
export async function copiedResult(page) {
  const input = (await ask(page, "export", "javascript")).replace(
    "log(result)",
    "log(JSON.stringify(result))",
  );
  return JSON.parse(execFileSync("node", ["--input-type=module"], { input, encoding: "utf8" }));
}

/** The numbers in the row of results that has this name. */
export async function shown(page, name) {
  const row = page.locator(".tables tr", { has: page.getByRole("rowheader", { name, exact: true }) });
  const text = (await row.locator("td").allTextContents()).join(" ").replaceAll("−", "-");
  return (text.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
}
