// The Share menu: links, code, files and pictures.

import { element } from "../figure/dom";
import type { ExportFormat, LeadshotFigure } from "../figure/element";
import { stateText } from "../figure/link";
import { attempt, notify, required } from "./page";
import type { Workbench } from "./workbench";

export function connectShareMenu(figure: LeadshotFigure, workbench: Workbench): void {
  const site = new URL(".", location.href).href;
  const text = async (format: ExportFormat) => (await figure.export(format)).text();

  const copy = (make: () => Promise<string>) => async () => {
    const copied = await make();
    try {
      await navigator.clipboard.writeText(copied);
      notify("Copied.");
    } catch {
      // The clipboard needs HTTPS and permission.
      required<HTMLTextAreaElement>("#copy textarea").value = copied;
      required<HTMLDialogElement>("#copy").showModal();
      required<HTMLTextAreaElement>("#copy textarea").select();
    }
  };

  const download = (format: ExportFormat) => async () => {
    if (format === "webm") notify("Recording…");
    const { scene, preset } = await figure.getState();
    const href = URL.createObjectURL(await figure.export(format));
    element("a", { href, download: `leadshot-${scene}-${preset}.${format}` }).click();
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

  const embed = async () =>
    `<script src="${site}leadshot-embed.js"></script>\n<leadshot-figure state="${await text("link")}"></leadshot-figure>\n`;
  const iframe = async () =>
    `<iframe src="${site}embed.html#state=${await text("link")}" title="Leadshot figure" width="100%" height="840" loading="lazy"></iframe>\n`;

  const groups: Record<string, Record<string, () => Promise<unknown>>> = {
    Copy: {
      Link: copy(async () => `${site}#state=${await text("link")}`),
      "Embed code": copy(embed),
      "Iframe code": copy(iframe),
      "JavaScript call": copy(() => text("javascript")),
      "Rust call": copy(() => text("rust")),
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
  const menu = required("#share");
  for (const [title, items] of Object.entries(groups)) {
    const buttons = Object.entries(items).map(([label, action]) => {
      const button = element("button", { type: "button", class: "item" }, label);
      button.addEventListener("click", () => {
        menu.hidePopover();
        void attempt(`make the ${label}`, action);
      });
      return button;
    });
    menu.append(
      element(
        "div",
        { class: "group", role: "group", "aria-label": title },
        element("p", {}, title),
        ...buttons,
      ),
    );
  }
}
