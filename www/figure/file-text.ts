/** Strict, since a byte read in the wrong encoding can change a meaning: `µs` would lose its µ. */
export async function fileText(file: Blob, ifNotUtf8: string): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(ifNotUtf8);
  }
}
