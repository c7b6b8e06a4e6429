// Loads the wasm for every figure on the page: one small file for each group of layouts, or the whole where that is less.

import createGlue from "#glue";
import { WHOLE } from "./catalogue";
import { type Bytes, getSource, isOfThisBuild, LoadFailure } from "./source";

/** One running wasm. */
export type Module = Pick<typeof import("#engine"), "Engine"> & {
  download: string;
  wasm: Bytes;
};

/** Each download's size as a share of the whole, from the build. A build with no such files has none. */
declare const DOWNLOAD_SHARES: Record<string, number>;

let whole: Promise<Module> | undefined;
/** The downloads that are worth fetching singly for this page. It is decided once, so a later one gets the whole. */
let plan: Promise<Map<string, Promise<Module> | undefined>> | undefined;

async function start(wasm: Bytes, download = WHOLE): Promise<Module> {
  if (!isOfThisBuild(wasm)) {
    throw new LoadFailure(
      "leadshot-embed.js and its wasm are not from the same release, or the wasm is cut off. Upload them together.",
      "This figure has been updated. Reload the page to see it.",
    );
  }
  const { default: instantiate, Engine } = createGlue();
  await instantiate({ module_or_path: wasm }).catch((error: unknown) => {
    const blocked = /security policy|csp|unsafe-eval/i.test(String(error));
    throw new Error(
      blocked
        ? "add 'wasm-unsafe-eval' to script-src in this page's Content-Security-Policy."
        : `this browser cannot run it. (${error})`,
    );
  });
  return { Engine, download, wasm };
}

export function loadWhole(): Promise<Module> {
  whole ??= (async () => start(await getSource().wasm()))().catch((error: unknown) => {
    whole = undefined;
    throw error;
  });
  return whole;
}

async function makePlan(downloadsOfPage: () => Promise<string[]>): NonNullable<typeof plan> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  const names = [...new Set(await downloadsOfPage())];
  const share = names.reduce(
    (sum, name) => sum + (Object.hasOwn(DOWNLOAD_SHARES, name) ? Number(DOWNLOAD_SHARES[name]) : 1),
    0,
  );
  return new Map(share < 1 ? names.map((name) => [name, undefined]) : []);
}

/** A module that holds all that the download `name` does. */
export async function loadDownload(name: string, downloadsOfPage: () => Promise<string[]>): Promise<Module> {
  plan ??= makePlan(downloadsOfPage);
  const singles = await plan;
  if (whole || !singles.has(name)) return singles.get(name) ?? loadWhole();
  const fetchSingle = async () => {
    try {
      const wasm = await getSource().smallWasm(name);
      return await (wasm ? start(wasm, name).catch(loadWhole) : loadWhole());
    } catch (error) {
      singles.set(name, undefined);
      throw error;
    }
  };
  const loading = singles.get(name) ?? fetchSingle();
  singles.set(name, loading);
  return loading;
}
