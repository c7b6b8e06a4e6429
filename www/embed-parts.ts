// How the classic script and its two parts, each a script of its own, find one another.

import type { Parts } from "./figure/source";

/** The build wraps each classic script in a function of this name, so that it can hand out its own text. */
declare const leadshotEmbed: () => void;

declare global {
  /** Each part that has loaded, under its name and the stamp of its build. */
  var leadshotParts: Record<string, unknown> | undefined;
}

export interface LoadedPart<Name extends keyof Parts> {
  value: Parts[Name];
  script: string;
}

/** The text of the script that calls this. */
export const ownScript = (): string => `(${leadshotEmbed})();`;

export function offerPart<Name extends keyof Parts>(name: Name, value: Parts[Name]): void {
  const part: LoadedPart<Name> = { value, script: ownScript() };
  globalThis.leadshotParts = { ...globalThis.leadshotParts, [name + BUILD_STAMP]: part };
}

export function loadedPart<Name extends keyof Parts>(name: Name): LoadedPart<Name> | undefined {
  return globalThis.leadshotParts?.[name + BUILD_STAMP] as LoadedPart<Name> | undefined;
}
