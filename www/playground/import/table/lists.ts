// Finds the lists of points in a tree of brackets.

import type { Item } from "./brackets";
import { namesXAndY } from "./headings";
import { isNumber } from "./numbers";

interface Field {
  heading: string;
  text: string;
}

export interface Entry {
  line: number;
  fields: Field[];
  /** What comes before its bracket: `path.Add`. */
  caller?: string;
  isClosed: boolean;
}

export interface List {
  owner: Item;
  points: Entry[];
  /** What stands between the points and is not one. */
  strays: Item[];
  /** How many of the points have no name of their own, as the settings of a scene file have. */
  weight: number;
}

export const AXES = ["x", "y", "z"];
/** `Vector3`, `new THREE.Vector3`, `Vec3::new`, `FVector`, `float3`, `CGPoint`. */
const VECTOR = /(vec(tor)?[23]?|point[23]?|(float|double|int|\bv)[23])(int|[a-z])?(\.new|::new|<\w+>)?$/i;
/** Godot's scene files give all the coordinates in one run. */
export const PACKED = /(?:Packed|Pool)Vector([23])Array$/;
export const ARITHMETIC = /[*/+]|-(?!>)|^\./;

/** A number without the marks of code, as in `0.5f` or `1_000_f32`. */
const bare = (text: string) =>
  text
    .replace(/^([-+−]?[\d._]*[\d.](?:e[-+]?\d+)?)(?:_?f(?:32|64)|[fdm])?$/i, "$1")
    .replace(/(?<=\d)_(?=\d)/g, "");
export const shown = ({ text, bracket }: Item) => (bracket ? `${text}${bracket}…` : text);

/** An item's values, each headed by the keys that lead to it: `position x`. */
function fieldsOf({ text, children }: Item, path = ""): Field[] {
  const [only, second] = children;
  const words = only && !second && !only.bracket ? only.text.split(/\s+/) : [];
  const values =
    words.length > 1 && words.every(isNumber) ? words.map((text) => ({ ...(only as Item), text })) : children;
  const hasAxes = (VECTOR.test(text) || path !== "") && values.length >= 2 && values.length <= 3;
  return values.flatMap((value, index) => {
    // A call such as `sin(1)` has a value that cannot be known here.
    const isCall = !/^(new)?$/.test(value.text) && (!VECTOR.test(value.text) || ARITHMETIC.test(value.text));
    const isGroup = value.bracket !== "" && !isCall;
    const heading = `${path} ${value.key || (hasAxes && !isGroup ? AXES[index] : "")}`.trim();
    return isGroup ? fieldsOf(value, heading) : [{ heading, text: bare(shown(value)) }];
  });
}

function pointIn(item: Item): Entry | undefined {
  const fields = fieldsOf(item);
  const isPoint = fields.length >= 2 && (VECTOR.test(item.text) || fields.some(({ text }) => isNumber(text)));
  return isPoint ? { line: item.line, fields, caller: item.text, isClosed: item.isClosed } : undefined;
}

/** `PackedVector2Array(1, 2, 3, 4)`, or a list for each axis: `x = [1, 3]` and `y = [2, 4]`. */
function regrouped({ text, children, isClosed }: Item): Entry[] | undefined {
  const width = Number(PACKED.exec(text)?.[1]);
  if (width && children.every(({ bracket }) => !bracket)) {
    return Array.from({ length: Math.ceil(children.length / width) }, (_, point) => {
      const values = children.slice(point * width, (point + 1) * width);
      const fields = values.map(({ text }, axis) => ({ heading: AXES[axis] as string, text }));
      return { line: values[0]?.line ?? 0, fields, isClosed };
    });
  }
  const runs = children.filter(
    (run) =>
      run.key && run.children.length > 1 && run.children.every((value) => !value.bracket && !value.key),
  );
  if (!namesXAndY(runs.map(({ key }) => key))) return undefined;
  const longest = runs.reduce((a, b) => (b.children.length > a.children.length ? b : a));
  return longest.children.map(({ line }, point) => ({
    line,
    fields: runs.map(({ key, children }) => ({ heading: key, text: bare(children[point]?.text ?? "") })),
    isClosed: runs.every((run) => run.isClosed),
  }));
}

/** Whatever holds no list itself can be a point. */
export function listsIn(owner: Item): List[] {
  const regular = regrouped(owner);
  if (regular) return [{ owner, points: regular, strays: [], weight: regular.length }];
  const list: List = { owner, points: [], strays: [], weight: 0 };
  const inner = owner.children.flatMap((item) => {
    const lists = item.bracket ? listsIn(item) : [];
    const point = item.bracket && lists.length === 0 ? pointIn(item) : undefined;
    if (point) list.points.push(point);
    if (point && !item.key) list.weight++;
    if (!point || ARITHMETIC.test(item.text)) list.strays.push(item);
    return lists;
  });
  const isLonePoint =
    !owner.bracket && owner.children.length === 1 && (list.points[0]?.fields.length ?? 4) <= 3;
  // Named vectors inside brackets are the parts of one point, such as its position and its velocity.
  const isList = (owner.bracket ? list.weight : list.points.length) >= 2;
  return isList || isLonePoint ? [list, ...inner] : inner;
}
