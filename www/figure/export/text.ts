// Writing data as text.

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replace(/\p{Cc}/gu, " ");
}

/** JSON with whatever fits on a line kept on one. With `bareKeys` it is a JavaScript literal. */
export function prettyJson(value: unknown, bareKeys = false, indent = ""): string {
  if (!(value instanceof Object)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const key = (name: string) =>
    isList ? "" : `${bareKeys && /^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name)}: `;
  const items = Object.entries(value).map(
    ([name, item]) => key(name) + prettyJson(item, bareKeys, `${indent}  `),
  );
  const line = isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
  if (line.length + indent.length <= 90) return line;
  return `${line[0]}\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}${line.at(-1)}`;
}
