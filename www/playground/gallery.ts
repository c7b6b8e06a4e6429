// The gallery: a page of presets for each scene, and one of saved scenes.

import type { Named } from "../figure/reports";
import { button, card, group } from "./card";
import { type Library, presetPlace } from "./library";
import { required } from "./page";
import type { Pictures } from "./pictures";
import { groupsOf, titleOf } from "./presets";
import { type GalleryParts, savedPage } from "./saved";
import { systemIsDark } from "./theme";
import type { Workbench } from "./workbench";

const SAVED: Named = { name: "saved", title: "Saved" };

function presetPage(scene: string, { workbench, library, pictures, leave }: GalleryParts): HTMLElement[] {
  return groupsOf(scene).map(({ title, presets }) => {
    const cards = presets.map(({ preset, line }) => {
      const place = presetPlace({ scene, preset });
      return card({
        value: preset,
        title: titleOf({ scene, preset }),
        line,
        picture: pictures.of(place, { scene, preset }),
        edited: library.draft(place)?.edited ?? false,
        showing: workbench.showing?.place === place,
        open: () => leave(() => workbench.open(place)),
      });
    });
    return group(
      title,
      cards.map((one) => [one]),
    );
  });
}

/** The arrow keys go to the next card in the list, or to the nearest in the row above or below. */
function moveFocus(event: KeyboardEvent, cards: HTMLElement[]): void {
  const index = cards.indexOf(event.target as HTMLElement);
  const from = cards[index]?.getBoundingClientRect();
  if (!from || event.altKey || event.metaKey) return;
  const nearest = (side: number) =>
    cards
      .map((node) => ({ node, box: node.getBoundingClientRect() }))
      .map(({ node, box }) => ({
        node,
        down: side * (box.top - from.top),
        across: Math.abs(box.left - from.left),
      }))
      .filter(({ down }) => down > 1)
      .sort((one, other) => one.down - other.down || one.across - other.across)[0]?.node;
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowLeft: cards[index - 1],
    ArrowRight: cards[index + 1],
    ArrowUp: nearest(-1),
    ArrowDown: nearest(1),
    Home: cards[0],
    End: cards.at(-1),
  };
  if (!targets[event.key]) return;
  event.preventDefault();
  targets[event.key]?.focus();
}

export function connectGallery(
  scenes: Named[],
  workbench: Workbench,
  library: Library,
  pictures: Pictures,
): void {
  const dialog = required<HTMLDialogElement>("#gallery");
  const body = required("#gallery .cards");
  const tabs = [...scenes, SAVED].map(({ name, title }) => button(title, () => show(name), { value: name }));
  const parts: GalleryParts = {
    workbench,
    library,
    pictures,
    leave(open) {
      dialog.close();
      void open();
    },
    refresh(place) {
      workbench.store();
      show(SAVED.name);
      ([...body.querySelectorAll("button")].find(({ value }) => value === place) ?? tabs.at(-1))?.focus();
    },
  };

  function show(page: string): void {
    for (const tab of tabs) tab.setAttribute("aria-current", String(tab.value === page));
    body.replaceChildren(...(page === SAVED.name ? savedPage(parts) : presetPage(page, parts)));
    body.scrollTop = 0;
    void pictures.refresh();
  }

  required("#gallery nav").append(...tabs);
  required(".chooser").addEventListener("click", () => {
    workbench.store();
    const { kind, scene = "" } = workbench.showing ?? {};
    show(kind === "saved" ? SAVED.name : scene);
    dialog.showModal();
    body.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
  });
  required("#gallery .close").addEventListener("click", () => dialog.close());
  // Its children fill it, so a click on the dialog itself is a click on the backdrop.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  body.addEventListener("keydown", (event) =>
    moveFocus(event, [...body.querySelectorAll<HTMLElement>(".card")]),
  );
  systemIsDark.addEventListener("change", () => pictures.refresh());
}
