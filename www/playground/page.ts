// What the page's parts share.

export function required<Node extends HTMLElement = HTMLElement>(selector: string): Node {
  const node = document.querySelector<Node>(selector);
  if (!node) throw new Error(`The page has no ${selector}`);
  return node;
}

let timer = 0;

/** News goes by itself. A problem stays until it is clicked or replaced. */
export function notify(text: string, isProblem = false): void {
  const notice = required(".notice");
  notice.textContent = text;
  notice.classList.toggle("problem-notice", isProblem);
  notice.onclick = () => notify("");
  clearTimeout(timer);
  if (text && !isProblem) timer = window.setTimeout(() => notify(""), 4000);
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
