// What the page's parts share.

import { element, setText } from "../figure/dom";

export function required<Node extends HTMLElement = HTMLElement>(selector: string): Node {
  const node = document.querySelector<Node>(selector);
  if (!node) throw new Error(`The page has no ${selector}`);
  return node;
}

/** In milliseconds: time to notice it, and then about 160 words a minute. */
const readingTime = (text: string): number => 3500 + 60 * text.length;

let timer = 0;

function expire(): void {
  if (required(".notice").matches(":hover, :focus-within")) timer = window.setTimeout(expire, 1000);
  else notify("");
}

/** News goes once there has been time to read it. A problem stays until it is dismissed or replaced. */
export function notify(text: string, isProblem = false): void {
  required(".notice p").textContent = text;
  required(".notice").classList.toggle("problem-notice", isProblem);
  clearTimeout(timer);
  if (text && !isProblem) timer = window.setTimeout(expire, readingTime(text));
}

/** Shows how far `work` has got, apart from any notice. A screen reader is not told of every step. */
export async function withProgress<Result>(
  title: string,
  work: (onProgress: (share: number) => void) => Promise<Result>,
): Promise<Result> {
  const [bar, percent] = [element("progress"), element("span")];
  const row = element("label", { class: "progress" }, title, bar, percent);
  required(".notice").append(row);
  return work((share) => {
    bar.value = share;
    setText(percent, `${Math.round(100 * share)}%`);
  }).finally(() => row.remove());
}

/** Takes down the notice, if it ends in these words. */
export function withdraw(words: string): void {
  if (required(".notice p").textContent?.endsWith(words)) notify("");
}

export function connectNotice(): void {
  required(".notice button").addEventListener("click", () => notify(""));
  // One Escape closes one thing, and a dialog or a menu is on top.
  const onKey = ({ key }: KeyboardEvent) => {
    if (key === "Escape" && !document.querySelector('dialog[open], header [aria-expanded="true"]'))
      notify("");
  };
  addEventListener("keydown", onKey, { capture: true });
}

/** Runs `action`, and if it fails says that `what` did not work and why. */
export async function attempt(what: string, action: () => Promise<unknown>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    notify(`Could not ${what}: ${error instanceof Error ? error.message : error}`, true);
    return false;
  }
}

/** Shows `news` for as long as `work` takes, unless that is too short to notice. */
export async function whileWaiting(news: string, work: Promise<unknown>): Promise<void> {
  const showing = window.setTimeout(() => notify(news), 400);
  await work.finally(() => {
    clearTimeout(showing);
    withdraw(news);
  });
}
