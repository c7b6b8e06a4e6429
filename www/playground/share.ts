// The Share menu: links, code, files and pictures.

import { copyText } from "../embedding/clipboard";
import { iframeCode, scriptCode, stateAttributes } from "../embedding/code";
import { longLinkWarning } from "../embedding/long-link";
import { takeStill } from "../embedding/still";
import { element } from "../figure/dom";
import type { ExportFormat, LeadshotFigure } from "../figure/element";
import { stateText } from "../figure/link";
import { connectMenu } from "./menu";
import { attempt, notify, required, withProgress } from "./page";
import type { Workbench } from "./workbench";

export function connectShareMenu(
  figure: LeadshotFigure,
  workbench: Workbench,
): { openFile(file: File): unknown } {
  const site = new URL(".", location.href).href;
  const text = async (format: ExportFormat, name = "") => (await figure.export(format, { name })).text();
  /** A preset has no name but its own. */
  const sceneName = () => {
    workbench.store();
    return workbench.showing?.kind === "preset" ? "" : (workbench.showing?.name ?? "");
  };
  const link = (state: string) => `${site}#state=${state}`;
  const embed = async (state: string) => ({
    attributes: stateAttributes(state, (await figure.getState()).preset),
  });

  const copy = async (copied: Promise<string>) => {
    if (await copyText(copied)) return notify("Copied.");
    required<HTMLTextAreaElement>("#copy textarea").value = await copied;
    required<HTMLDialogElement>("#copy").showModal();
    required<HTMLTextAreaElement>("#copy textarea").select();
  };

  /** Copies what `write` makes of the scene's state. */
  const copyScene = async (write: (state: string) => string | Promise<string>, name?: string) => {
    const state = text("link", name);
    await copy(state.then(write));
    const warning = longLinkWarning(link(await state));
    if (!warning) return;
    const advice =
      (await figure.getState()).recording.length && !workbench.showing?.isReplay
        ? "Reset the recording to shorten it, or use Save file and send that."
        : "Use Save file and send that instead.";
    const copied = required<HTMLDialogElement>("#copy").open ? "" : "Copied. ";
    notify(`${copied}${warning} ${advice}`, true);
  };

  const download = (format: ExportFormat) => async () => {
    const [name, { scene, preset }] = [sceneName(), await figure.getState()];
    const file =
      format === "webm"
        ? withProgress("Making the clip", (onProgress) => figure.export(format, { onProgress }))
        : figure.export(format, { name });
    const href = URL.createObjectURL(await file);
    element("a", { href, download: `${name || `leadshot-${scene}-${preset}`}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  const openFile = (file: File | undefined) =>
    file &&
    attempt(`open ${file.name}`, async () => {
      await workbench.visit(await stateText(file), file.name.replace(/\.json$/i, ""));
      notify(`Opened ${file.name}.`);
    });
  const picker = required<HTMLInputElement>("#scene-file");
  picker.addEventListener("change", async () => {
    await openFile(picker.files?.[0]);
    picker.value = "";
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    if (openFile(event.dataTransfer?.files[0])) event.preventDefault();
  });

  const setUpEmbed = async () => location.assign(`${site}embedding/#state=${await text("link")}`);
  // The header's link takes the scene along too, unless it is opened elsewhere.
  required('#pages [href="embedding/"]').addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setUpEmbed().catch(() => location.assign(`${site}embedding/`));
  });

  const groups: Record<string, Record<string, () => Promise<unknown>>> = {
    Copy: {
      Link: () => copyScene(link, sceneName()),
      "Embed code": () =>
        copyScene(async (state) => scriptCode(site, await embed(state), await takeStill(figure))),
      "Iframe code": () => copyScene(async (state) => iframeCode(site, await embed(state))),
      "JavaScript call": () => copy(text("javascript")),
      "Rust call": () => copy(text("rust")),
    },
    "In your own page": {
      "Set up an embed…": setUpEmbed,
      "Embed files (zip)": async () => element("a", { href: "leadshot-embed.zip", download: "" }).click(),
    },
    Download: {
      "PNG picture": download("png"),
      "SVG picture": download("svg"),
      "CSV of the plots": download("csv"),
      "WebM clip": download("webm"),
      "HTML page": download("html"),
    },
    "Scene file": { "Save file": download("json"), "Open file…": async () => picker.click() },
  };
  connectMenu(required(".share"), required("#share"));
  for (const [title, items] of Object.entries(groups)) {
    const buttons = Object.entries(items).map(([label, action]) => {
      const button = element("button", { type: "button", class: "item" }, label);
      button.addEventListener("click", () => attempt(`make the ${label}`, action));
      return button;
    });
    required("#share > div").append(
      element(
        "div",
        { class: "group", role: "group", "aria-label": title },
        element("p", {}, title),
        ...buttons,
      ),
    );
  }
  return { openFile };
}
