import { readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { strToU8, zipSync } from "fflate";

const EXAMPLE = `<!doctype html><meta charset="utf-8"><script src="leadshot-embed.js"></script>
<leadshot-figure scene="aim" preset="infinity">A turret leads a target round a figure of eight.</leadshot-figure>
`;

/**
 * Adds the download for authors who have no build tools.
 * @param {string} site
 * @param {boolean} release Any other build is in a hurry, so its files are stored uncompressed.
 */
export async function zipEmbed(site, release) {
  const built = readdirSync(site)
    .filter((name) => name.startsWith("leadshot-embed"))
    .sort()
    .map((name) => join(site, name));
  const files = [...built, "LICENSE-MIT", "LICENSE-APACHE"].map((file) => [
    basename(file),
    readFileSync(file),
  ]);
  const entries = { ...Object.fromEntries(files), "example.html": strToU8(EXAMPLE) };
  // With a fixed date, the same files give the same zip.
  const zip = zipSync(entries, { level: release ? 9 : 0, mtime: new Date(2000, 0, 1) });
  await writeFile(join(site, "leadshot-embed.zip"), zip);
}
