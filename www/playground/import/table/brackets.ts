// Reads JSON, or a piece of any programming language, as a tree of brackets.

export interface Item {
  line: number;
  /** What comes before `:` or `=`, without quotes. */
  key: string;
  /** A value without quotes, or what comes before the bracket: `new Vector3`. */
  text: string;
  /** The opening bracket, or empty for a plain value. */
  bracket: string;
  children: Item[];
  isClosed: boolean;
}

const TOKEN = new RegExp(
  [
    // Comments, YAML's dashes and LaTeX's sizes.
    String.raw`(?<skip>//.*|#.*|/\*[^]*?(?:\*/|(?![^]))|^[ \t]*- (?=[[{])|\\left|\\right)`,
    // A tuple with semicolons, whose commas are decimal marks.
    String.raw`\((?<semicolons>[-+−\d., ]+;[-+−\d.,; ]+)\)`,
    String.raw`"(?<quoted>[^"\n]*)"|(?<!\w)'(?<singleQuoted>[^'\n]*)'`,
    String.raw`(?<open>[([{])|(?<close>[)\]}])|(?<end>[,;\n])`,
    String.raw`::|\d:\d|(?<assign>[:=])|[\w.]+(?!:\d)|[^]`,
  ].join("|"),
  "gm",
);
/** No list of points is nested this deeply. */
const DEEPEST = 64;
/** As in `3`, `3 4` or `start 3 4`. */
const TABLE_CELLS = /^[-+−]?\.?\d|\d\s+[-+−]?\.?\d/;

/** The text as one item, or nothing if numbers stand outside the brackets, as they do in a table. */
export function readBrackets(text: string): Item | undefined {
  let line = 1;
  const newItem = (text = ""): Item => ({ line, key: "", text, bracket: "", children: [], isClosed: false });
  const root = { ...newItem(), isClosed: true };
  const parents = [root];
  let item = newItem();
  let looseNumbers = 0;
  const finish = (): Item => {
    const done = Object.assign(item, { text: item.text.trim() });
    if (done.text || done.bracket) parents.at(-1)?.children.push(done);
    if (parents.length === 1 && !done.key && TABLE_CELLS.test(done.text)) looseNumbers++;
    item = newItem();
    return done;
  };
  for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
    const { skip, semicolons, quoted, singleQuoted, open, close, end, assign } = groups;
    if (token === "\n") line++;
    if (skip) line += skip.split("\n").length - 1;
    else if (semicolons) {
      Object.assign(item, { bracket: "(", isClosed: true });
      finish().children = semicolons.split(";").map((cell) => newItem(cell.trim()));
    } else if (open) {
      item.bracket = open;
      parents.push(finish());
    } else if (close) {
      finish();
      if (parents.length > 1) (parents.pop() as Item).isClosed = true;
    } else if (end) finish();
    else if (assign) Object.assign(item, { key: item.text.trim() || item.key, text: "" });
    else item.text += quoted ?? singleQuoted ?? token;
    // One loose number may be a title.
    if (looseNumbers > 1 || parents.length > DEEPEST) return undefined;
  }
  finish();
  return root;
}
