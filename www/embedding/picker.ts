// The ways to choose a scene: a preset, a pasted link, or a saved file.

import { element } from "../figure/dom";
import type { SceneEntry } from "../figure/reports";
import { required } from "../playground/page";

/** A preset, or whatever `setState` takes. */
export type Asked = { scene: string; preset: string } | string | Blob;

const presets = required<HTMLSelectElement>("#preset");

/** What an address's fragment or a piece of embed code asks for. Anything else is taken for a state. */
export function readAsked(text: string): Asked {
  if (text.trim().startsWith("{")) return text;
  const value = (name: string) => new RegExp(`(?:^|[#?&;\\s])${name}=["']?([\\w.-]*)`).exec(text)?.[1];
  const scene = value("scene");
  return value("state") ?? (scene ? { scene, preset: value("preset") ?? "" } : text);
}

/** Shows a preset as chosen, or with none says that the scene is the author's. */
export function showChosen(preset: { scene: string; preset: string } | undefined): void {
  presets.value = preset ? `${preset.scene}/${preset.preset}` : "";
}

/** `open` says whether the scene could be opened. */
export function connectPicker(scenes: SceneEntry[], open: (asked: Asked) => Promise<boolean>): void {
  for (const scene of scenes) {
    const options = scene.presets.map(({ name, title }) =>
      element("option", { value: `${scene.name}/${name}` }, title),
    );
    presets.append(element("optgroup", { label: scene.title }, ...options));
  }
  presets.addEventListener("change", () => {
    const [scene = "", preset = ""] = presets.value.split("/");
    void open({ scene, preset });
  });

  const pasted = required<HTMLInputElement>("#pasted");
  const openPasted = async () => {
    if (pasted.value.trim() && (await open(readAsked(pasted.value)))) pasted.value = "";
  };
  required("#open-pasted").addEventListener("click", openPasted);
  pasted.addEventListener("keydown", ({ key }) => key === "Enter" && openPasted());
  pasted.addEventListener(
    "input",
    (event) => (event as InputEvent).inputType === "insertFromPaste" && openPasted(),
  );

  const picker = required<HTMLInputElement>("#scene-file");
  required("#open-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await open(picker.files[0]);
    picker.value = "";
  });
}
