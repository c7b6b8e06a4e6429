// The stage with its plots under it, as a still or a clip.

import type { Engine } from "#engine";
import type { Player } from "../player";
import type { FrameReport } from "../reports";
import { escapeMarkup } from "./text";

const SCALE = 2;
const LONGEST_CLIP = 120;

function size({ stage, plots }: Player): [number, number] {
  if (stage.surface.width === 0) throw new Error("a figure that is not displayed has no picture");
  return [stage.surface.width, stage.surface.height + plots.surface.height];
}

/** A canvas of its own, and a function that paints the present frame on it. */
function film(player: Player): [HTMLCanvasElement, () => void] {
  const [width, height] = size(player);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * SCALE,
    height: height * SCALE,
  });
  const paint = () => {
    const context = canvas.getContext("2d");
    if (!context) return;
    context.setTransform(SCALE, 0, 0, SCALE, 0, 0);
    const clear = (top: number) => {
      context.fillStyle = player.palette.paper;
      context.fillRect(0, top, width, height);
    };
    clear(0);
    player.engine?.paintStage(context);
    clear(player.stage.surface.height);
    context.translate(0, player.stage.surface.height);
    player.engine?.paintPlots(context);
  };
  paint();
  return [canvas, paint];
}

export function png(player: Player): Promise<Blob> {
  return new Promise((resolve, reject) =>
    film(player)[0].toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture is too large")))),
  );
}

export function svg(engine: Engine, player: Player): string {
  const [width, height] = size(player);
  const { sentence }: FrameReport = JSON.parse(engine.frame());
  const font = escapeMarkup(getComputedStyle(player.root).fontFamily);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${font}" font-size="12" stroke-linejoin="round">
<title>${escapeMarkup(sentence)}</title>
<rect width="100%" height="100%" fill="${escapeMarkup(player.palette.paper)}"/>
${engine.svg()}</svg>
`;
}

/** A looping scene is recorded from its start, and a live one from now. */
export async function webm(engine: Engine, player: Player, seconds?: number): Promise<Blob> {
  if (!globalThis.MediaRecorder?.isTypeSupported("video/webm"))
    throw new Error("this browser cannot record WebM");
  const before: FrameReport = JSON.parse(engine.frame());
  const length = seconds ?? Math.min(10, (before.loop ?? Infinity) / before.beat);
  if (!(length > 0 && length <= LONGEST_CLIP))
    throw new Error(`seconds must be above 0 and at most 120, got ${length}`);
  if (before.loop !== null) engine.seek(0);
  const [canvas, paint] = film(player);
  const recorder = new MediaRecorder(canvas.captureStream(), {
    mimeType: "video/webm",
    videoBitsPerSecond: 6e6,
  });
  const chunks: Blob[] = [];
  recorder.addEventListener("dataavailable", (event) => chunks.push(event.data));
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  player.run(() => engine.setPlaying(true));
  recorder.start();
  // A timer, and not the figure's frames, which stop off-screen.
  const start = performance.now();
  for (let last = start; player.engine === engine && last - start < 1000 * length; ) {
    await new Promise((resolve) => setTimeout(resolve, 25));
    if (!player.visible) player.advance((performance.now() - last) / 1000);
    last = performance.now();
    paint();
  }
  recorder.stop();
  await stopped;
  player.run((same) => {
    same.setPlaying(before.playing);
    if (!before.playing) same.seek(before.time);
  });
  return new Blob(chunks, { type: "video/webm" });
}
