// Named scenes: the Save button, and their page of the gallery.

import { element } from "../figure/dom";
import { button, card, group } from "./card";
import { type Library, type Place, presetPlace, type SavedScene } from "./library";
import { askName } from "./name-dialog";
import { notify, required } from "./page";
import type { Pictures } from "./pictures";
import { sceneTitle, titleOf } from "./presets";
import type { Workbench } from "./workbench";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function connectSaveButton(workbench: Workbench, library: Library): void {
  required(".save").addEventListener("click", () => {
    workbench.store();
    const { name = "", kind } = workbench.showing ?? {};
    const verb = (typed: string) =>
      kind !== "saved" ? "Save" : typed === name ? "Save changes" : "Save a copy";
    askName(
      { title: "Save this scene", name: kind === "preset" ? `My ${name.toLowerCase()}` : name, verb },
      (typed) => {
        const given = workbench.saveAs(typed);
        if (library.refusing) library.warn();
        else if (given) notify(`Saved “${given}”. It is in the gallery, under Saved.`);
      },
    );
  });
}

export interface GalleryParts {
  workbench: Workbench;
  library: Library;
  pictures: Pictures;
  /** Closes the gallery and runs `open`. */
  leave(open: () => Promise<void>): void;
  /** Shows the page afresh, with the focus on what stands for `place`. */
  refresh(place: Place): void;
}

type Entry = SavedScene & { place: Place };

const action = (label: string, { name, place }: Entry, act: () => void) =>
  button(label, act, { "aria-label": `${label} ${name}`, value: place });

function savedCard(
  entry: Entry,
  { workbench, library, pictures, leave, refresh }: GalleryParts,
): HTMLElement[] {
  const { place, name, state, savedAt } = entry;
  const draft = library.draft(place);
  const actions = [
    action("Rename", entry, () =>
      askName({ title: "Rename this scene", name, verb: () => "Rename" }, (typed) => {
        library.rename(place, typed);
        refresh(place);
      }),
    ),
    action("Delete", entry, () => {
      // An edit that is stored after the deletion would restore the scene.
      workbench.store();
      library.setDeleted(place, true);
      refresh(place);
    }),
  ];
  if (draft?.edited) actions.push(action("Revert", entry, () => leave(() => workbench.revert(place))));
  return [
    card({
      value: place,
      title: name,
      line: `${sceneTitle(state.scene)}: ${titleOf(state)}. ${DATE.format(Number(savedAt) || 0)}`,
      picture: pictures.of(place, draft?.state ?? state),
      edited: draft?.edited ?? false,
      showing: workbench.showing?.place === place,
      open: () => leave(() => workbench.open(place)),
    }),
    element("div", { class: "actions" }, ...actions),
  ];
}

function deletedRow(entry: Entry, { workbench, library, refresh }: GalleryParts): HTMLElement[] {
  const { place, name, state } = entry;
  const restore = action("Restore", entry, () => {
    library.setDeleted(place, false);
    refresh(place);
  });
  const erase = action("Erase", entry, async () => {
    if (!confirm(`Erase “${name}” for good?`)) return;
    if (workbench.showing?.place === place) await workbench.open(presetPlace(state));
    library.erase(place);
    refresh(place);
  });
  return [element("span", {}, name), element("div", { class: "actions" }, restore, erase)];
}

export function savedPage(parts: GalleryParts): HTMLElement[] {
  const scenes = parts.library.scenes();
  const [kept, deleted] = [scenes.filter((scene) => !scene.deleted), scenes.filter((scene) => scene.deleted)];
  const bin = group(
    "Deleted",
    deleted.map((entry) => deletedRow(entry, parts)),
  );
  bin.className = "deleted";
  const empty =
    "Nothing is saved yet. Save keeps a scene here under a name, and so does editing one from a link or a file.";
  return [
    kept.length > 0
      ? group(
          "Kept in this browser",
          kept.map((entry) => savedCard(entry, parts)),
        )
      : element("p", { class: "empty" }, empty),
    ...(deleted.length > 0 ? [bin] : []),
  ];
}
