// What a page's Content-Security-Policy has refused, and what its author can do about it.

export const NO_TRUSTED_TYPES = "leave out require-trusted-types-for";

export const policyMessage = (refused: string, remedy: string): string =>
  `This page’s Content-Security-Policy does not let ${refused}. Its author must ${remedy}.`;

/** Trying again will not help, as it may with a download that has failed. */
export class PolicyRefusal extends Error {}

/** Gives the directive that blocks a script, if one does. `load` tries it, and says whether it is known to have run. */
export async function blockingDirective(
  page: Document,
  address: string,
  load: () => boolean | Promise<boolean>,
): Promise<string | undefined> {
  let policy = "";
  const note = ({ disposition, blockedURI, originalPolicy }: SecurityPolicyViolationEvent) => {
    if (disposition === "enforce" && blockedURI && address.startsWith(blockedURI)) policy = originalPolicy;
  };
  page.addEventListener("securitypolicyviolation", note);
  try {
    // The event may come in a later task than the failure.
    if (!(await load())) await new Promise((resolve) => setTimeout(resolve, 100));
  } finally {
    page.removeEventListener("securitypolicyviolation", note);
  }
  // The event always names the first of these, even where the policy has only one that it falls back on.
  return ["script-src-elem", "script-src", "default-src"].find((name) =>
    new RegExp(`(^|;)\\s*${name}(\\s|;|$)`, "i").test(policy),
  );
}
