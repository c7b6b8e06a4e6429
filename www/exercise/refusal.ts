// Why the sandbox did not start. It cannot say, so a blank frame, which inherits the same policy, is tried instead.

import { element } from "../figure/dom";
import { blockingDirective, NO_TRUSTED_TYPES, policyMessage } from "../figure/policy";
import { CodeError } from "./report";

const refusal = (remedy: string): CodeError => new CodeError(policyMessage("code run", remedy));

/** `remedy` is given the directive that governs inline scripts, and is asked unless Trusted Types are the cause. */
export async function explainRefusal(
  parent: Element,
  remedy: (directive: string) => string,
): Promise<CodeError> {
  const frame = parent.appendChild(element("iframe", { hidden: "" }));
  try {
    // Written and not appended, since 'strict-dynamic' lets through what a script appends.
    const page = frame.contentDocument?.open();
    const write = () => {
      page?.write(element("script", {}, ";").outerHTML);
      return false;
    };
    return refusal(remedy((page && (await blockingDirective(page, "inline", write))) ?? "script-src"));
  } catch {
    return refusal(NO_TRUSTED_TYPES);
  } finally {
    frame.remove();
  }
}
