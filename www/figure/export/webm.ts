// Puts VP8 frames in a WebM file. It needs a dozen of Matroska's elements, and a library would be larger than
// all of the exports together.

export interface Packet {
  data: Uint8Array<ArrayBuffer>;
  isKey: boolean;
}

const IDS = {
  header: 0x1a45dfa3,
  docType: 0x4282,
  segment: 0x18538067,
  info: 0x1549a966,
  timestampScale: 0x2ad7b1,
  duration: 0x4489,
  muxingApp: 0x4d80,
  writingApp: 0x5741,
  tracks: 0x1654ae6b,
  track: 0xae,
  trackNumber: 0xd7,
  trackUid: 0x73c5,
  trackType: 0x83,
  defaultDuration: 0x23e383,
  codec: 0x86,
  video: 0xe0,
  width: 0xb0,
  height: 0xba,
  cues: 0x1c53bb6b,
  cuePoint: 0xbb,
  cueTime: 0xb3,
  cuePlace: 0xb7,
  cueTrack: 0xf7,
  cueCluster: 0xf1,
  cluster: 0x1f43b675,
  timestamp: 0xe7,
  block: 0xa3,
};

function bigEndian(number: number, length: number): Uint8Array<ArrayBuffer> {
  return Uint8Array.from({ length }, (_, index) => number / 256 ** (length - 1 - index));
}

/** An element: its id, its size, and its content. Every whole number takes four bytes. */
function box(name: keyof typeof IDS, ...content: (BlobPart | number)[]): Blob {
  const body = new Blob(content.map((part) => (typeof part === "number" ? bigEndian(part, 4) : part)));
  const id = bigEndian(IDS[name], IDS[name].toString(16).length / 2);
  // The leading 1 says that seven bytes of size follow.
  return new Blob([id, Uint8Array.of(1), bigEndian(body.size, 7), body]);
}

export function webm(packets: Packet[], size: { width: number; height: number }, frameRate: number): Blob {
  const milliseconds = (index: number) => Math.round((1000 * index) / frameRate);
  const duration = new DataView(new ArrayBuffer(8));
  duration.setFloat64(0, milliseconds(packets.length));
  const apps = [box("muxingApp", "Leadshot"), box("writingApp", "Leadshot")];
  const info = box("info", box("timestampScale", 1e6), box("duration", duration), ...apps);
  const track = box(
    "track",
    box("trackNumber", 1),
    box("trackUid", 1),
    box("trackType", 1),
    box("defaultDuration", Math.round(1e9 / frameRate)),
    box("codec", "V_VP8"),
    box("video", box("width", size.width), box("height", size.height)),
  );
  const head = new Blob([info, box("tracks", track)]);

  // A cluster starts at each key frame, and a cue points to each so that players can seek.
  const starts = packets.flatMap(({ isKey }, index) => (isKey ? [index] : []));
  const clusters = starts.map((start, next) => {
    const blocks = packets.slice(start, starts[next + 1]).map(({ data, isKey }, index) => {
      const offset = bigEndian(milliseconds(start + index) - milliseconds(start), 2);
      // Track 1, the time within the cluster, and the flag of a key frame.
      return box("block", Uint8Array.of(0x81, ...offset, isKey ? 0x80 : 0), data);
    });
    return box("cluster", box("timestamp", milliseconds(start)), ...blocks);
  });
  const cues = (first: number) => {
    let at = first;
    const points = starts.map((start, index) => {
      const place = box("cuePlace", box("cueTrack", 1), box("cueCluster", at));
      at += clusters[index]?.size ?? 0;
      return box("cuePoint", box("cueTime", milliseconds(start)), place);
    });
    return box("cues", ...points);
  };
  const segment = box("segment", head, cues(head.size + cues(0).size), ...clusters);
  return new Blob([box("header", box("docType", "webm")), segment], { type: "video/webm" });
}
