// The playground's reader of tables. SVG needs a browser, and is in tests/page/import.spec.ts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles } = await build({
  stdin: {
    contents: 'export * from "./read"; export * from "./choices";',
    resolveDir: fileURLToPath(new URL("../../www/playground/import", import.meta.url)),
  },
  bundle: true,
  write: false,
  format: "esm",
});
const { Choices, pathFileText, readPath } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

/** Each point as `t x y`, between bars. */
function listed({ points, times }) {
  return points.map((point, index) => [...(times ? [times[index]] : []), ...point].join(" ")).join(" | ");
}

const PLAIN = "1.5 -2 | 3 4.25";
const TIMED = "0 1.5 -2 | 0.5 3 4.25";
const SPATIAL = "1 0 2 | 3 0.5 -4";

const READ = {
  commas: ["1.5,-2\n3,4.25", PLAIN],
  "tabs and CRLF": ["1.5\t-2\r\n3\t4.25\r\n", PLAIN],
  "a BOM and CR": ["\ufeffx,y\r1.5,-2\r3,4.25", PLAIN],
  "semicolons and decimal commas": ["1,5;-2\n3;4,25", PLAIN, /decimal/],
  "spaces and decimal commas": ["1,5 2,5\n3,5 4,5", "1.5 2.5 | 3.5 4.5"],
  "quoted decimal commas": ['"1,5", "-2"\n"3", "4,25"', PLAIN],
  "aligned columns": ["Time (s)   Pos X   Pos Y\n   0   1.5   -2\n 0.5   3   4.25", TIMED],
  "single spaces and units": ["t (s) x (m) y (m)\n0 1.5 -2\n0.5 3 4.25", TIMED],
  "NumPy's text": ["# t x y\n0e0 1.5e+00 -2e0\n5E-1 3 4.25", TIMED],
  Markdown: ["| x | y |\n|--:|:-:|\n| 1.5 | −2 |\n| 3 | 4.25 |", PLAIN],
  tuples: ["(1.5, -2)\n(3, 4.25)", PLAIN],
  "a list": ["path = [\n  [1.5, -2],\n  [3, 4.25],\n]", PLAIN],
  "a list on one line": ["[[1.5,-2],[3,4.25]]", PLAIN],
  "a list with a number a line": [
    JSON.stringify(
      [
        [1.5, -2],
        [3, 4.25],
      ],
      null,
      2,
    ),
    PLAIN,
  ],
  constructors: ["Vector2(1.5, -2),\nVector2(3, 4.25)", PLAIN],
  "tuples with decimal commas": ["(1,5; -2)\n(3; 4,25)", PLAIN],
  "tuples with spaces": ["[[ 1.5 -2.  ]\n [ 3.   4.25]]", PLAIN],
  "Desmos's tuples": ["\\left[\\left(1.5,-2\\right),\\left(3,4.25\\right)\\right]", PLAIN],
  "tuples under a header": ["x, y, z\n(1, 0, 2)\n(3, 0.5, -4)", SPATIAL],
  "a list that starts with its header": ['[["y","x"],[-2,1.5],[4.25,3]]', PLAIN],
  "unnamed triples": ["[[0, 1.5, -2], [0.5, 3, 4.25]]", TIMED, /not time/],
  "vectors in space": ["Vector3(1, 0, 2)\nVector3(3, 0.5, -4)", SPATIAL],
  "a C# array": [
    "public Vector3[] path = new Vector3[] {\n  new Vector3(1f, 0f, 2f), // start (1, 2)\n  new Vector3(3F, .5f, -4f)\n};",
    SPATIAL,
  ],
  "C# that leaves out the type": ["List<Vector3> path = new() { new(1, 0, 2), new(3, 0.5f, -4) };", SPATIAL],
  "calls that add points": [
    "void Start()\n{\n  var p = new List<Vector3>();\n  p.Add(new Vector3(1, 0, 2));\n  p.Add(new Vector3(3, 0.5f, -4));\n}",
    SPATIAL,
  ],
  "assignments to an array": [
    "p[0] = new THREE.Vector3(1, 0, 2);\np[1] = new THREE.Vector3(3, 0.5, -4);",
    SPATIAL,
  ],
  "a log of vectors": ["0.5\t(1.0, 0.0, 2.0)\n1.5\t(3.0, 0.5, -4.0)", SPATIAL, /Ignored column 1/],
  GeoJSON: ['{"type":"LineString","coordinates":[[1,0,2],[3,0.5,-4]]}', SPATIAL],
  "a zero vector": ["[Vector2.ZERO, Vector2(3, 4.25)]", "0 0 | 3 4.25"],
  Rust: ["let path = vec![Vec3::new(1., 0.0, 2_f32), vec3(3.0, 0.5, -4.0)];", SPATIAL],
  "C++": ["std::vector<glm::vec3> path = {{1.f, 0, 2}, {3, 0.5, -4}};", SPATIAL],
  "Unreal's clipboard": ["((X=1.000,Y=0.000,Z=2.000),(X=3.000,Y=0.500,Z=-4.000))", SPATIAL],
  "Unity's YAML": ["points:\n  - {x: 1, y: 0, z: 2}\n  - {x: 3, y: 0.5, z: -4}", SPATIAL],
  GDScript: ["var path := PackedVector2Array([Vector2(1.5, -2), Vector2(3, 4.25)])", PLAIN],
  "a packed array": ["PackedVector3Array(1, 0, 2, 3, 0.5, -4)", SPATIAL],
  "a Godot scene": [
    '[node name="Line" type="Line2D"]\nposition = Vector2(7, 8)\nscale = Vector2(2, 2)\npoints = PackedVector2Array(1.5, -2, 3, 4.25)\nwidth = 4.0',
    PLAIN,
    /longest of 2 lists/,
  ],
  "JSON objects, with keys in any order": [
    '[{"x":1.5,"y":-2},{"y":4.25,"name":"a, (b","x":"3"}]',
    PLAIN,
    /“name”/,
  ],
  "JSON inside an object": [
    JSON.stringify(
      {
        version: 2,
        size: [9, 9],
        path: [
          { t: 0, x: 1.5, y: -2 },
          { t: 0.5, x: 3, y: 4.25 },
        ],
      },
      null,
      "\t",
    ),
    TIMED,
  ],
  "JSON lines with nested vectors": [
    '{"time_ms":0,"pos":[1.5,-2],"vel":{"x":9,"y":9}}\n{"time_ms":500,"pos":[3,4.25],"vel":{"x":9,"y":9}}',
    TIMED,
  ],
  "a list for each axis": ['{"t":[0,0.5],"x":[1.5,3],"y":[-2,4.25]}', TIMED],
  "Python's lists for each axis": ["x = [1.5, 3, 5]\ny = [-2, 4.25, 6]", `${PLAIN} | 5 6`],
  "a TUM trajectory": [
    "# ground truth trajectory\n# file: 'run.bag'\n# timestamp tx ty tz qx qy qz qw\n1305031098.6659 1 0 2 0.6 0.5 -0.3 -0.3\n1305031098.6758 3 0.5 -4 0.6 0.5 -0.3 -0.3",
    "0 1 0 2 | 0.0099 3 0.5 -4",
  ],
  "x beside tx": ["tx,ty,x,y\n9,9,1.5,-2\n9,9,3,4.25", PLAIN],
  "a position beside an orientation": [
    "%time,field.pose.position.x,field.pose.position.y,field.pose.orientation.x,field.pose.orientation.y\n0,1.5,-2,0,1\n0.5,3,4.25,0,1",
    TIMED,
  ],
  "tuples in a table's titles": ["From (1, 2)\nTo (3, 4)\n1.5,-2\n3,4.25", PLAIN],
  microseconds: ["Time µs,x,y\n0,1.5,-2\n500000,3,4.25", TIMED],
  "a declared separator": ["sep=:\nx:y\n1.5:-2\n3:4.25", PLAIN],
  "a title and empty rows": ["Run 3 of 5,,\n,,\n,x,y\n\n,1.5,-2\n,,\n,3,4.25", PLAIN, /Skipped line 1/],
  "a title and no header": ["M12 patrol\n1.5,-2\n3,4.25", PLAIN, /Skipped line 1/],
  "a total": ["id,x,y\n1,1.5,-2\n2,3,4.25\nTotal,4.5,2.25", PLAIN, /Skipped line 4/],
  "other columns, in any order": [
    ',Y (m),vel_x,pos_x,t [ms],note\n0,-2,9,1.5,0,"a,\nb"\n1,4.25,9,3,500,',
    TIMED,
    /milliseconds/,
  ],
  "a row of units": ["t,x,y\nms,m,m\n0,1.5,-2\n500,3,4.25", TIMED],
  "other names": ["a,b\n1.5,-2\n3,4.25", PLAIN],
  "three unnamed columns": ["0,1.5,-2\n0.5,3,4.25", TIMED, /not time/],
  "accounts' negatives and wide digits": ["x,y\n１．５,(2)\n3-,4", "1.5 -2 | -3 4"],
  "a named month": ["t,x,y\n1 Mar 2024 1:00:00 PM,1.5,-2\n1 Mar 2024 1:00:00.5 PM,3,4.25", TIMED],
  "aligned numbers that nearly touch": ["0  1 200\n1  3 400", "0 1 200 | 1 3 400"],
  "a row of dashes for units": ["x,y\n-,-\n1.5,-2\n3,4.25", PLAIN],
  "a z": ["z,x,y\n7,1,2\n8,3,4", "1 2 7 | 3 4 8"],
  thousands: ['x,y\n"1,234",0.5\n"1,234,567.5",2', "1234 0.5 | 1234567.5 2", /read as 1234/],
  "European thousands": ["1.234;0,5\n1 234,5;2", "1234 0.5 | 1234.5 2"],
  "three decimals": ["1.234\t2.345\n3.456\t4", "1.234 2.345 | 3.456 4"],
  "every digit": [
    "0.30000000000000004,1e-9\n123456789.12345678,2",
    "0.30000000000000004 1e-9 | 123456789.12345678 2",
  ],
  "late times": ["t,x,y\n1700000000.1,1,2\n1700000000.3,3,4", "0 1 2 | 0.2 3 4", /shifted/],
  "a clock": ["time;x;y\n12:59:59,75;1,5;-2\n13:00:00,25;3;4,25", TIMED],
  "a stopwatch": ["t,x,y\n0:59.5,1.5,-2\n1:00,3,4.25", TIMED, /minutes and seconds/],
  dates: ["time,x,y\n2024-02-29T23:59:59.5Z,1.5,-2\n2024-03-01T00:00:00Z,3,4.25", TIMED],
};

for (const [name, [text, expected, note]] of Object.entries(READ)) {
  test(`reads ${name}`, () => {
    const path = readPath(text);
    assert.equal(listed(path), expected);
    if (note) assert.match(path.notes.join(" "), note);
  });
}

const REFUSED = {
  "a comma that may group": ["x\ty\n1\t2\n1,234\t5", /Line 3: “1,234” could be 1234 or 1.234. Write/],
  "a point that may group": ["x;y\n1.234;2\n5;6", /Line 2: “1.234” could be/],
  "three columns that may be x, y, z": ["1,2,3\n4,5,6\n2,8,9", /Line 3: .*“2”.*Name the columns/],
  "four unnamed columns": ["1,5,2,5\n3,5,4,5", /Line 1: .*Name the columns/],
  "a bad cell": ["x,y\n1,2\n\n3,#N/A\n5,6", /Line 4: “#N\/A” in column y/],
  "a bad row": ["x,y\n1,2\n#N/A,#N/A\n5,6", /Line 3: “#N\/A”/],
  "a bad first point": ["1O,2\n3,4\n5,6", /Line 1: “1O”/],
  "a bad last point": ["1,2\n3,4\n5,six", /Line 3: “six”/],
  "a bad cell after a quoted line break": ['x,y,note\n1,2,"a\nb"\n3,?,c', /Line 4: “\?”/],
  "an empty cell": ["t,x,y\n0,1,2\n1,,3\n2,4,5", /Line 3: column x is empty/],
  "a missing cell between spaces": ["t x y z\n0 1 2 3\n1 4 5\n2 6 7 8", /Line 3/],
  "an unquoted thousand": ["x,y\n1,2\n1,234,5", /Line 3: .*3 cells/],
  "an unquoted thousand before an empty note": ["x,y,note\n1,2,a\n1,234,5,", /Line 3: .*4 cells/],
  "an open quote": ['x,y,note\n1,2,a\n3,4,"b\n5,6,c', /Line 3: a quotation mark/],
  "a repeated time": ["t,x,y\n0,1,2\n1,3,4\n1,5,6", /Line 4: the time “1” is not later/],
  "an unknown unit of time": ["t (frames),x,y\n0,1,2\n1,3,4", /“frames”/],
  "two columns for x": ["ship_x,ship_y,foe_x,foe_y\n1,2,3,4\n5,6,7,8", /both “ship_x” and “foe_x”/],
  "dates that lost their format": ["t,x,y\n45352.5,1,2\n45352.50005,3,4", /Line 2: .*“45352.5”.*days/],
  "a short first line": [",20\n3,4\n5,6", /Line 1: “20”/],
  "commas of two kinds": ["1,5, 2\n3,5, 4", /Line 1: .*decimal mark/],
  "no y": ["t,x\n0,1\n1,2", /Line 1: .*both x and y/],
  "a table that runs across": ["x,1,2,3\ny,4,5,6", /Transpose/],
  "one place": ["1,2\n1,2", /at least two/],
  "a huge number": ["1,2\n1e999,2", /Line 2: “1e999”/],
  "a unit that was garbled before it was pasted": ["Time \ufffds,x,y\n0,1,2\n5,3,4", /is in “\ufffds”/],
  "a unit that was decoded twice": ["Time Âµs,x,y\n0,1,2\n5,3,4", /is in “âμs”/],
  "a variable in a vector": ["Vector3(1, 0, 2)\nVector3(3, h, 4)", /Line 2: “h” in column y/],
  "a call in a vector": ["Vector2(1, 2)\nVector2(max(1, 2), 4)", /Line 2: “max\(…” in column x/],
  "a scaled vector": ["Vector2(1, 2)\nVector2(3, 4) * 2", /Line 2: “\* 2” is not a point/],
  "a negated vector": ["Vector2(1, 2)\n-Vector2(3, 4)", /Line 2: “-Vector2/],
  "a named vector": ["Vector3(1, 0, 2),\nVector3.up,\nVector3(3, 0, 4)", /Line 2: “Vector3.up”/],
  "a named vector in a call": [
    "p.Add(Vector2(1, 2));\np.Add(Vector2(3, 4));\np.Add(Vector2.up);",
    /Line 3: “p.Add/,
  ],
  "one vector": ["Vector2(1, 2)", /at least two/],
  "a hole in a list": ["[[1, 2],\nnull,\n[3, 4]]", /Line 2: “null”/],
  "a missing key": ['[\n{"x":1,"y":2},\n{"x":3,"z":1}\n]', /column . is empty/],
  "JSON that is cut off": ["[[1, 2], [3, 4], [5, 6", /not closed/],
  "a packed array that ends within a point": ["PackedVector2Array(1, 2, 3, 4, 5)", /column y is empty/],
  "a Godot curve": [
    '_data = {\n"points": PackedVector2Array(0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 3, 4)\n}',
    /handles/,
  ],
  "a workbook": ["PK\x03\x04\0\0", /Save it as CSV/],
};

for (const [name, [text, message]] of Object.entries(REFUSED)) {
  test(`refuses ${name}`, () => assert.throws(() => readPath(text), message));
}

/** Reads with the options that start with the given words, as a user picks them from the menus. */
function readChoosing(text, wanted) {
  const offer = new Choices();
  try {
    readPath(text, offer);
  } catch {}
  const answers = Object.entries(wanted).map(([label, start]) => {
    const { options } = offer.questions.find((question) => question.label === label);
    return [label, options.find((option) => option.startsWith(start))];
  });
  return listed(readPath(text, new Choices(new Map(answers))));
}

test("the user settles unclear columns, and overrules a guess", () => {
  assert.equal(readChoosing("9,0,1.5,-2\n8,0.5,3,4.25", { t: "2", x: "3", y: "4" }), TIMED);
  assert.equal(readChoosing("1,0,2\n3,0.5,-4", { x: "1", y: "2", z: "3" }), SPATIAL);
  assert.equal(readChoosing("Vector3(1.5, 9, -2)\nVector3(3, 9, 4.25)", { y: "3" }), PLAIN);
  const rivals = "t (ms),a_1,ship_x,ship_y,foe_x,foe_y\n0,9,9,9,1.5,-2\n500,9,8,8,3,4.25";
  assert.equal(readChoosing(rivals, { x: "5", y: "6" }), TIMED);
  assert.equal(readChoosing(rivals, { t: "None", x: "5", y: "6" }), PLAIN);
  assert.throws(() => readChoosing(rivals, { x: "5" }), /Choose a column for y/);
  assert.throws(() => readChoosing(rivals, { x: "5", y: "5" }), /Column 5 is both x and y/);
});

test("the user picks among several lists", () => {
  const text = '{"short":[[1.5,-2],[3,4.25]],"long":[[1,2],[3,4],[5,6]]}';
  assert.equal(readChoosing(text, {}), "1 2 | 3 4 | 5 6");
  assert.equal(readChoosing(text, { List: "2" }), PLAIN);
});

test("a file in another encoding is refused by name", async () => {
  const text = "\ufeffTime µs,x,y\n0,1.5,-2\n500000,3,4.25";
  const read = async (text, encoding) =>
    listed(readPath(await pathFileText(new Blob([Buffer.from(text, encoding)]))));
  assert.equal(await read(text, "utf8"), TIMED);
  await assert.rejects(read(text.slice(1), "latin1"), /not UTF-8.*Windows-1252.*Save it as/);
  await assert.rejects(read(text, "utf16le"), /not UTF-8.*UTF-16/);
  await assert.rejects(read("1,2\n3,4", "utf16le"), /not UTF-8.*UTF-16/);
});

test("a table loops if it ends where it starts", () => {
  assert.equal(readPath("0,0\n1,0\n1,1\n0,0").loop, true);
  assert.equal(readPath("0,0\n1,0\n1,1").loop, false);
});

test("thinning keeps the user's own points, and the ends", () => {
  const given = Array.from({ length: 20_000 }, (_, index) => [index, 100 * Math.sin(index / 300)]);
  const { points, notes } = readPath(given.join("\n"));
  assert.equal(points.length, 2000);
  assert.deepEqual([points[0], points.at(-1)], [given[0], given.at(-1)]);
  for (const point of points) assert.deepEqual(point, given[point[0]]);
  assert.match(notes[0], /Thinned from 20,000 points/);
});

test("thinning keeps a pause on a straight line", () => {
  const rows = Array.from({ length: 3073 }, (_, t) => [t, Math.min(t, 1024) + Math.max(0, t - 2048), 0]);
  assert.equal(listed(readPath(rows.join("\n"))), "0 0 0 | 1024 1024 0 | 2048 1024 0 | 3072 2048 0");
});
