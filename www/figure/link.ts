// The text of a share link: a version, a dot, and the state's JSON deflated, in URL-safe base64.
// Version 2 has its recording in columns. It is used only where there is one, so that others open everywhere.

import { decodeBase64, encodeBase64 } from "./base64";
import { type Column, packColumn, unpackColumn } from "./columns";
import type { SceneState } from "./events";
import { fileText } from "./file-text";

const [PLAIN, IN_COLUMNS] = [1, 2];
/** The longest recording needs less. */
const LONGEST_COLUMN = 500_000;
/** The most bytes of JSON in a link or a file. */
export const MOST_BYTES = 8_000_000;
const NOT_UTF8 =
  "this is neither a Leadshot scene nor a share link in UTF-8; if it is in UTF-16 or Windows-1252, save it as UTF-8";
const TOO_LARGE = "this scene is over the limit of 8 MB";

export async function pack(json: string, version = PLAIN): Promise<string> {
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = encodeBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
  return `${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function packState(json: string): Promise<string> {
  const { recording, ...state }: SceneState = JSON.parse(json);
  const columns = ([0, 1, 2, 3] as const).map((index) => packColumn(recording.map((input) => input[index])));
  if (recording.length === 0 || columns.includes(undefined)) return pack(json);
  return pack(JSON.stringify({ ...state, columns }), IN_COLUMNS);
}

/** Undefined if it is too large. */
function fromColumns(json: string): string | undefined {
  const { columns, ...state }: { columns: Column[] } = JSON.parse(json);
  if (columns.length > 4 || columns.some((column) => column[2].length > LONGEST_COLUMN)) return undefined;
  const lists = columns.map(unpackColumn);
  return JSON.stringify({ ...state, recording: lists[0]?.map((_, row) => lists.map((list) => list[row])) });
}

/** Stops as soon as the limit is passed, so a small link cannot fill memory. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  let next = 0;
  const source = new ReadableStream<BufferSource>({
    pull(stream) {
      if (next >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(next, next + 4096));
      next += 4096;
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MOST_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

async function unpack(link: string): Promise<string> {
  const [, version, body = ""] = /^(?:.*[#&?]state=)?(\d+)\.([\w\s-]*)/s.exec(link) ?? [];
  if (!Number(version)) throw new Error("this is neither a Leadshot scene nor a share link");
  if (Number(version) > IN_COLUMNS) throw new Error("this link is from a newer Leadshot, so update this one");
  let json: string | undefined;
  try {
    json = await inflate(decodeBase64(body.replaceAll("-", "+").replaceAll("_", "/")));
    if (json && Number(version) === IN_COLUMNS) json = fromColumns(json);
  } catch {
    throw new Error("this link is cut off or damaged; copy the whole of it again");
  }
  if (json === undefined) throw new Error(TOO_LARGE);
  return json;
}

/** The JSON of a state that comes as an object, JSON text, a file, a share link or a link's last part. */
export async function stateText(state: unknown): Promise<string> {
  if ((state instanceof Blob ? state.size : typeof state === "string" ? state.length : 0) > MOST_BYTES) {
    throw new Error(TOO_LARGE);
  }
  const given = state instanceof Blob ? await fileText(state, NOT_UTF8) : state;
  if (typeof given !== "string") return JSON.stringify(given ?? null);
  const text = given.trim();
  return text.startsWith("{") ? text : unpack(text);
}
