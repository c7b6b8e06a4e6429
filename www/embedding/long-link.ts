const LONGEST = 2000;

/** What is wrong with a link of this length, or "". */
export function longLinkWarning(link: string): string {
  if (link.length <= LONGEST) return "";
  const [length, longest] = [link.length, LONGEST].map((count) => count.toLocaleString("en"));
  return `This scene’s link has ${length} characters, and chat apps may cut one of over ${longest}.`;
}
