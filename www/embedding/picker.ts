// The ways to choose a scene: a preset, a pasted link or code, or a saved file.

import { element } from "../figure/dom";
import type { SceneEntry } from "../figure/reports";
import { required } from "../playground/page";
import { type Asked, readAsked } from "./pasted";

const presets = required<HTMLSelectElement>("#preset");

/** Shows a preset as chosen, or with none says that the scene is the author's. */
export function showChosen(preset: { scene: string; preset: string } | undefined): void {
  presets.value = preset ? `${preset.scene}/${preset.preset}` : "";
}

/** `open` says whether the scene could be opened. */
export function connectPicker(scenes: SceneEntry[], open: (asked: Asked | Blob) => Promise<boolean>): void {
  for (const scene of scenes) {
    const options = scene.presets.map(({ name, title }) =>
      element("option", { value: `${scene.name}/${name}` }, title),
    );
    presets.append(element("optgroup", { label: scene.title }, ...options));
  }
  presets.addEventListener("change", () => {
    const [scene = "", preset = ""] = presets.value.split("/");
    void open({ opening: { scene, preset } });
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
