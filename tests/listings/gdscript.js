// Runs the little GDScript that the guide uses, with Godot's numbers: 64-bit floats, and 32-bit Vector2s.

const single = Math.fround;

function Vector2(across, up) {
  const [x, y] = [single(across), single(up)];
  const dot = (other) => single(single(x * other.x) + single(y * other.y));
  const cross = (other) => single(single(x * other.y) - single(y * other.x));
  return { x, y, dot, cross, length: () => single(Math.sqrt(dot({ x, y }))) };
}
Vector2.RIGHT = Vector2(1, 0);

/** Takes a function of two vectors and a float, in which each `if` governs one line. */
export function gdscript(source) {
  const [head, ...body] = source.replace(/ *#.*/g, "").trim().split("\n");
  const lines = body.map((line) =>
    line
      .replace(/var (\w+)(?: :=|: float =)/, "const $1 =")
      .replace(/= (.*) if (.*) else (.*)/, "= $2 ? $1 : $3")
      .replace(/if (.*):$/, "if ($1)")
      .replaceAll(" or ", " || ")
      .replaceAll(" and ", " && ")
      .replaceAll("not ", "!"),
  );
  const names = head.match(/\w+(?=: )/g);
  const run = new Function("Vector2", "sqrt", "absf", ...names, lines.join("\n"));
  return (r, v, u) => run(Vector2, Math.sqrt, Math.abs, Vector2(r.x, r.y), Vector2(v.x, v.y), u);
}
