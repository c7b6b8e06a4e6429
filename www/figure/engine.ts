// Loads the wasm for every figure on the page: one small file a scene, or the whole where that is less.

import createGlue from "#glue";
import { type Bytes, getSource, isOfThisBuild, LoadFailure } from "./source";

/** One running wasm. */
export type Module = Pick<typeof import("#engine"), "Engine" | "catalogue"> & {
  /** The one scene that it holds, unless it holds them all. */
  scene: string | undefined;
  wasm: Bytes;
};

/** Each scene's download as a share of the whole, from the build. A build with no such files has none. */
declare const SCENE_SHARES: Record<string, number>;

let whole: Promise<Module> | undefined;
/** Those scenes of the page that are worth fetching singly. It is decided once, so a later one gets the whole. */
let plan: Promise<Map<string, Promise<Module> | undefined>> | undefined;

async function start(wasm: Bytes, scene?: string): Promise<Module> {
  if (!isOfThisBuild(wasm)) {
    throw new LoadFailure(
      "leadshot-embed.js and its wasm are not from the same release, or the wasm is cut off. Upload them together.",
      "This figure has been updated. Reload the page to see it.",
    );
  }
  const { default: instantiate, Engine, catalogue } = createGlue();
  await instantiate({ module_or_path: wasm }).catch((error: unknown) => {
    const blocked = /security policy|csp|unsafe-eval/i.test(String(error));
    throw new Error(
      blocked
        ? "add 'wasm-unsafe-eval' to script-src in this page's Content-Security-Policy."
        : `this browser cannot run it. (${error})`,
    );
  });
  return { Engine, catalogue, scene, wasm };
}

export function loadWhole(): Promise<Module> {
  whole ??= (async () => start(await getSource().wasm()))().catch((error: unknown) => {
    whole = undefined;
    throw error;
  });
  return whole;
}

async function makePlan(scenesOfPage: () => Promise<string[]>): NonNullable<typeof plan> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  const scenes = [...new Set(await scenesOfPage())];
  const share = scenes.reduce(
    (sum, scene) => sum + (Object.hasOwn(SCENE_SHARES, scene) ? Number(SCENE_SHARES[scene]) : 1),
    0,
  );
  return new Map(share < 1 ? scenes.map((scene) => [scene, undefined]) : []);
}

/** A module that holds `scene`. */
export async function loadScene(scene: string, scenesOfPage: () => Promise<string[]>): Promise<Module> {
  plan ??= makePlan(scenesOfPage);
  const singles = await plan;
  if (whole || !singles.has(scene)) return singles.get(scene) ?? loadWhole();
  const fetchSingle = async () => {
    try {
      const wasm = await getSource().sceneWasm(scene);
      return await (wasm ? start(wasm, scene).catch(loadWhole) : loadWhole());
    } catch (error) {
      singles.set(scene, undefined);
      throw error;
    }
  };
  const loading = singles.get(scene) ?? fetchSingle();
  singles.set(scene, loading);
  return loading;
}
