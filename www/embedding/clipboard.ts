/**
 * Returns whether the clipboard took the text; it needs HTTPS and permission. Rejects if `text` does.
 * Call it within the click, and not after an `await`: Safari refuses a write that starts later.
 */
export async function copyText(text: Promise<string>): Promise<boolean> {
  const blob = text.then((made) => new Blob([made], { type: "text/plain" }));
  const write = async () =>
    // Firefox before 127 has no ClipboardItem, and does not mind the wait.
    typeof ClipboardItem === "undefined"
      ? navigator.clipboard.writeText(await text)
      : navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const [written] = await Promise.allSettled([write(), blob]);
  await text;
  return written.status === "fulfilled";
}
