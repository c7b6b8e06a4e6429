// A figure as a video. Each frame is worked out and encoded in turn, so every machine gives the same frames.

import type { Engine } from "#engine";
import type { ExportOptions } from "../events";
import type { FrameReport } from "../reports";
import { breathe, settle } from "../settle";
import { canvasFor, SCALE } from "./pictures";
import type { Sheet } from "./sheet";
import { type Packet, webm } from "./webm";

const FRAME_RATE = 30;
/** In seconds. */
const [USUAL_CLIP, LONGEST_CLIP] = [10, 120];
const CANNOT = "this browser cannot encode WebM";

interface Encoder {
  /** Encodes what is on the canvas. */
  add(index: number): Promise<void>;
  finish(): Promise<Packet[]>;
}

function videoEncoder(canvas: HTMLCanvasElement): Encoder {
  const packets: Packet[] = [];
  let failure: unknown;
  const encoder = new VideoEncoder({
    output(chunk) {
      const data = new Uint8Array(chunk.byteLength);
      chunk.copyTo(data);
      packets.push({ data, isKey: chunk.type === "key" });
    },
    error(error) {
      failure = error;
    },
  });
  const { width, height } = canvas;
  encoder.configure({ codec: "vp8", width, height, bitrate: 6e6, framerate: FRAME_RATE });
  return {
    async add(index) {
      if (failure) throw new Error(`${CANNOT}: ${failure}`);
      const frame = new VideoFrame(canvas, {
        timestamp: (index * 1e6) / FRAME_RATE,
        duration: 1e6 / FRAME_RATE,
      });
      encoder.encode(frame, { keyFrame: index % (2 * FRAME_RATE) === 0 });
      frame.close();
      // Frames that wait to be encoded take megabytes each.
      await (encoder.encodeQueueSize > 2 ? encoder.flush() : breathe());
    },
    async finish() {
      await encoder.flush();
      encoder.close();
      return packets;
    },
  };
}

/** For a page on plain HTTP, which has no `VideoEncoder`. A WebP picture holds one VP8 key frame. */
function pictureEncoder(canvas: HTMLCanvasElement): Encoder {
  const packets: Packet[] = [];
  return {
    async add() {
      const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/webp"));
      if (!picture) throw new Error("the picture is too large");
      const bytes = await picture.arrayBuffer();
      const view = new DataView(bytes);
      // After the header, each chunk has a name, a size, and data padded to an even size.
      for (let at = 12; at + 8 < bytes.byteLength; ) {
        const size = view.getUint32(at + 4, true);
        if (new TextDecoder().decode(bytes.slice(at, at + 4)) === "VP8 ") {
          packets.push({ data: new Uint8Array(bytes, at + 8, size), isKey: true });
          return;
        }
        at += 8 + size + (size % 2);
      }
      throw new Error(CANNOT);
    },
    finish: async () => packets,
  };
}

/** A looping scene is filmed from its start, and a live one from now. `rate` is in beats a second. */
export async function clip(
  engine: Engine,
  sheet: Sheet,
  rate: number,
  { seconds, onProgress }: ExportOptions,
): Promise<Blob> {
  const { loop, beat }: FrameReport = JSON.parse(engine.frame());
  const length = seconds ?? Math.min(USUAL_CLIP, (loop ?? Infinity) / beat / rate);
  if (!(length > 0 && length <= LONGEST_CLIP))
    throw new Error(`seconds must be above 0 and at most ${LONGEST_CLIP}, got ${length}`);
  const [canvas, count] = [canvasFor(sheet), Math.max(1, Math.round(length * FRAME_RATE))];
  // The reader goes on using the figure meanwhile.
  const twin = engine.twin();
  try {
    if (loop !== null) twin.seek(0);
    twin.setPlaying(true);
    const encoder = globalThis.VideoEncoder ? videoEncoder(canvas) : pictureEncoder(canvas);
    for (let index = 0; index < count; index++) {
      await settle(() => twin);
      sheet.fill(canvas, SCALE, twin);
      await encoder.add(index);
      twin.tick(1 / FRAME_RATE, rate);
      onProgress?.((index + 1) / count);
    }
    const packets = await encoder.finish();
    if (packets.length !== count) throw new Error(`the browser encoded ${packets.length} of ${count} frames`);
    return webm(packets, canvas, FRAME_RATE);
  } finally {
    twin.free();
  }
}
