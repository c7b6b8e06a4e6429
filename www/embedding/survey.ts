// Finds what a scene has to show, on an engine of its own, so that the preview's settings hide nothing.

import type { Engine } from "#engine";
import type { SceneState } from "../figure/events";
import { SvgCanvas } from "../figure/export/svg-canvas";
import { internalsOf } from "../figure/internals";
import type { FrameReport, Named, PanelReport } from "../figure/reports";

export interface Survey {
  /** One parameter may have several fields, and so several labels. */
  controls: (Named & { group: string; labels: string[] })[];
  /** Their titles, in order. */
  plots: string[];
  /** Those that `hide` takes, and that have something in them. */
  parts: Named[];
  /** The fixed labels on the stage and in the legend. */
  words: string[];
  /** Whether its parameters are just its preset's. */
  isPreset: boolean;
}

export function withSpareEngine<Result>(figure: HTMLElement, use: (engine: Engine) => Result): Result {
  const engine = internalsOf(figure).spareEngine();
  try {
    internalsOf(figure).lendPalette(engine);
    return use(engine);
  } finally {
    engine.free();
  }
}

function stageTexts(engine: Engine): string[] {
  const canvas = new SvgCanvas();
  engine.paintStage(canvas.context);
  const picture = new DOMParser().parseFromString(`<svg>${canvas.markup}</svg>`, "image/svg+xml");
  return [...picture.querySelectorAll("text")].map((text) => text.textContent ?? "");
}

function controlsOf({ controls }: PanelReport, { fields }: FrameReport): Survey["controls"] {
  return controls.flatMap(({ name, kind, label, group }) => {
    const labels =
      kind === "fields" ? fields.filter((it) => it.name === name).map((it) => it.label) : [label];
    const title = labels.length > 3 ? `${labels.slice(0, 3).join(", ")}…` : labels.join(", ");
    return group !== null && labels.length ? [{ name, title: title || name, group, labels }] : [];
  });
}

function partsOf(panel: PanelReport, frame: FrameReport): Named[] {
  const parts: [name: string, title: string, present: unknown][] = [
    ["hint", "Hint", frame.hint],
    ["legend", "Legend", frame.legend.length],
    ["zoom", "Zoom buttons", true],
    ["handles", "Handles", frame.handles.length],
    ["sentence", "Sentence", true],
    ["transport", "Play and timeline", true],
    ["note", "Note", panel.note],
    ["tables", "Tables", frame.tables.length],
  ];
  return parts.filter(([, , present]) => present).map(([name, title]) => ({ name, title }));
}

export function survey(figure: HTMLElement, state: SceneState): Survey {
  return withSpareEngine(figure, (engine) => {
    engine.resize(680, 380, 680, 160);
    engine.load(state.scene, state.preset);
    const presetParams = JSON.stringify(JSON.parse(engine.state()).params);
    engine.restore(JSON.stringify(state));
    const onStage = stageTexts(engine);
    const [panel, frame]: [PanelReport, FrameReport] = [
      JSON.parse(engine.panel()),
      JSON.parse(engine.frame()),
    ];
    return {
      controls: controlsOf(panel, frame),
      plots: JSON.parse(engine.plotTitles()),
      parts: partsOf(panel, frame),
      // A label with a number in it changes with the scene.
      words: [...frame.legend.map(({ title }) => title), ...onStage.filter((text) => /^\D+$/.test(text))],
      isPreset: presetParams === JSON.stringify(state.params),
    };
  });
}
