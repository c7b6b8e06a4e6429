// Importing a path: the ways in, the dialog, and SVG. The spellings of tables are in tests/node/import.test.js.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { button, choose, chooser, chooseScene, notice, reload, test } from "./figure";

const fixture = (name) => readFileSync(new URL(`../import/${name}`, import.meta.url));
const figure = (page) => page.locator("leadshot-figure");
const params = (page) => figure(page).evaluate((figure) => figure.getParams());
const dialog = (page) => page.getByRole("dialog", { name: "Import a path" });
const statement = (page) => page.locator("#import-statement");
const listed = (points) => points.map((point) => point.join(" ")).join(" | ");

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await expect(button(page, "Import a path…")).toBeVisible();
});

function paste(target, text) {
  return target.evaluate((node, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const options = { clipboardData, bubbles: true, composed: true, cancelable: true };
    return { isTaken: !node.dispatchEvent(new ClipboardEvent("paste", options)) };
  }, text);
}

function drop(page, name, bytes) {
  const dropFile = (node, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    node.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };
  return figure(page).evaluate(dropFile, [name, [...bytes]]);
}

async function imported(page, text) {
  await page.keyboard.press("Escape");
  await expect(notice(page)).toBeEmpty();
  await paste(page.locator("body"), text);
  await expect(notice(page)).toContainText("Imported");
  return params(page);
}

test("Ctrl+V imports a table as one step of undo, and only then loads the reader", async ({
  page,
  context,
}) => {
  const before = await params(page);
  await expect(page.locator("script[src='import-path.js']")).toHaveCount(0);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("x\ty\n-200\t40\n10\t150\n250\t60"));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(notice(page)).toHaveText("Imported 3 points, columns x, y.");
  const after = await params(page);
  expect(after).toMatchObject({ path: "drawn", smooth: false, loop: false });
  expect(listed(after.points)).toBe("-200 40 | 10 150 | 250 60");
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect.poll(() => params(page)).toEqual(before);
});

test("a dropped table keeps its times, from any scene", async ({ page }) => {
  await figure(page).evaluate((figure) => figure.load("collide"));
  await expect(button(page, "Import a path…")).toBeHidden();
  await drop(page, "patrol.csv", Buffer.from(`\ufeff${fixture("patrol.csv")}`));
  await expect(notice(page)).toContainText("Times are shifted to start at 0");
  const { points, times, horizon } = await params(page);
  expect(listed(points)).toBe("-300.125 40 | -50 160.5 | 280 -60");
  expect([times, horizon]).toEqual([[0, 6.5, 20], 20]);
  expect((await imported(page, "1,2\n3,4")).times).toBeNull();
});

test("a dropped table in Windows-1252 is refused by name", async ({ page }) => {
  await drop(page, "log.csv", Buffer.from("Time µs,x,y\n0,1,2\n500,3,4", "latin1"));
  await expect(statement(page)).toContainText("not UTF-8 text. It may be Windows-1252");
  await expect(button(page, "Import")).toBeDisabled();
});

test("JSON points are taken from a paste and from a drop", async ({ page }) => {
  const { points } = await imported(page, '{"points": [{"x": 1, "y": 2}, {"x": 30, "y": 40}]}');
  expect(listed(points)).toBe("1 2 | 30 40");
  await drop(page, "lane.json", Buffer.from("[[5, 6], [70, 80]]"));
  await expect.poll(async () => listed((await params(page)).points)).toBe("5 6 | 70 80");
});

test("unclear columns are chosen in the dialog", async ({ page }) => {
  await paste(page.locator("body"), "7,0,10,20\n7,2,30,40");
  await expect(statement(page)).toContainText("not clear which");
  await expect(button(page, "Import")).toBeDisabled();
  for (const [role, label] of Object.entries({ t: "2: “0”", x: "3: “10”", y: "4: “20”" })) {
    await dialog(page).getByLabel(role, { exact: true }).selectOption({ label });
  }
  await button(page, "Import").click();
  await expect(dialog(page)).toBeHidden();
  const { points, times } = await params(page);
  expect([listed(points), times]).toEqual(["10 20 | 30 40", [0, 2]]);
});

test("an import leaves a sketch to come back to, whether that is showing or not", async ({ page }) => {
  await choose(page, "draw");
  await figure(page).evaluate((figure) =>
    figure.setParams({
      points: [
        [1, 2],
        [30, 40],
        [50, 6],
      ],
    }),
  );
  const sketch = await params(page);
  expect(await imported(page, "0,0\n90,90")).not.toEqual(sketch);
  await page.keyboard.press("Control+z");
  expect(await params(page)).toEqual(sketch);
  await chooseScene(page, "collide");
  await imported(page, "0,0\n80,80");
  await reload(page);
  await expect(chooser(page)).toContainText("Imported path");
  expect(listed((await params(page)).points)).toBe("0 0 | 80 80");
  await choose(page, "draw");
  expect(await params(page)).toEqual(sketch);
});

test("a z column turns on three dimensions", async ({ page }) => {
  const { points, space } = await imported(page, "x,y,z\n1,2,3\n40,50,60");
  expect([listed(points), space]).toEqual(["1 2 3 | 40 50 60", true]);
});

test("scenes, links and text fields are left alone", async ({ page }) => {
  const saved = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
  const link = saved("aim-1.link");
  for (const text of [saved("aim-1.json"), link, `${page.url()}#state=${link}`, "some words"]) {
    expect(await paste(page.locator("body"), text)).toEqual({ isTaken: false });
  }
  const field = figure(page).locator("input:not([type=range], [type=checkbox])").first();
  expect(await paste(field, "1,2\n3,4")).toEqual({ isTaken: false });
  await drop(page, "scene.json", Buffer.from(saved("collide-1.json")));
  await expect.poll(() => figure(page).evaluate(async (it) => (await it.getState()).scene)).toBe("collide");
});

test("a mistake changes nothing, and can be corrected in the dialog", async ({ page }) => {
  const before = await params(page);
  await paste(page.locator("body"), "x,y\n1,2\n3,<b>4\n5,6");
  await expect(statement(page)).toContainText("Line 3: “<b>4” in column y is not a number");
  await expect(button(page, "Import")).toBeDisabled();
  const selected = (field) => field.value.slice(field.selectionStart, field.selectionEnd);
  expect(await dialog(page).getByRole("textbox").evaluate(selected)).toBe("3,<b>4");
  expect(await params(page)).toEqual(before);
  await dialog(page).getByRole("textbox").fill("x,y\n1,2\n3,4\n5,6");
  await button(page, "Import").click();
  await expect(dialog(page)).toBeHidden();
  expect(listed((await params(page)).points)).toBe("1 2 | 3 4 | 5 6");
});

test("the dialog previews a chosen file, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const before = await params(page);
  await button(page, "Import a path…").click();
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Choose a file…").click();
  await (await choosing).setFiles({
    name: "route.svg",
    mimeType: "image/svg+xml",
    buffer: fixture("route.svg"),
  });
  await expect(statement(page)).toContainText("3 points, from the <polygon> “route”");
  await expect(dialog(page).getByRole("img")).toBeVisible();
  await expect(button(page, "Import")).toBeInViewport({ ratio: 1 });
  expect((await new AxeBuilder({ page }).include(".import-dialog").analyze()).violations).toEqual([]);
  await button(page, "Cancel").click();
  expect(await params(page)).toEqual(before);
});

test("a drawing gives its main stroke, through its transforms", async ({ page }) => {
  await drop(page, "route.svg", fixture("route.svg"));
  await expect(notice(page)).toContainText("longest of 3 strokes, apart from a box round the rest");
  const { points, loop } = await params(page);
  expect([listed(points), loop]).toEqual(["200.1 -20 | 200.1 -220.6 | 100.1 -220.6", true]);
});

test("a plot gives its data, and another shape can be picked", async ({ page }) => {
  await drop(page, "plot.svg", fixture("plot.svg"));
  await expect(notice(page)).toContainText("from the <path> in “line2d_3”");
  expect(listed((await params(page)).points)).toBe("100 -200 | 130 -160 | 160 -190");
  await button(page, "Import a path…").click();
  await dialog(page)
    .getByLabel("Shape")
    .selectOption({ label: "2: the <path> in “line2d_4”, about 30 long" });
  await button(page, "Import").click();
  await expect(dialog(page)).toBeHidden();
  expect(listed((await params(page)).points)).toBe("200 -100 | 230 -100");
});

test("what a drawing does not show loses to what it does", async ({ page }) => {
  const decoys = [
    '<path d="M0 0 90 90 0 80"/>',
    '<path d="M0 0 90 90 0 80" stroke="red" stroke-width="0"/>',
    '<path d="M0 0 90 90 0 80" stroke="transparent" fill="red" fill-opacity="0"/>',
    '<g opacity="0"><path d="M0 0 90 90" stroke="red"/></g>',
    '<style>.st0{display:none}</style><g class="st0"><path d="M0 0 90 90" stroke="red"/></g>',
    '<style>#a{stroke:none!important}</style><path id="a" d="M0 0 90 90" style="stroke:red"/>',
    '<path d="M200 0 290 90" stroke="red"/>',
    '<path d="M5 5H95V95H5Z" fill="#eee"/><path d="M5 50H95M50 5V95" stroke="grey"/>',
  ];
  const route =
    '<g visibility="hidden"><path visibility="visible" d="M10 10 20 30" stroke="url(#fade)"/></g>';
  for (const decoy of decoys) {
    const { points } = await imported(page, `<svg viewBox="0 0 100 100" fill="none">${decoy}${route}</svg>`);
    expect(listed(points), decoy).toBe("10 -10 | 20 -30");
  }
  await imported(page, '<path d="M0 0 9 9" fill="none"/>');
  await expect(notice(page)).toContainText("It has no fill or stroke");
});

test("corners are exact in every kind of shape", async ({ page }) => {
  const cases = [
    ["m.1.2h.2v1000000.123", "0.1 -0.2 | 0.3 -0.2 | 0.3 -1000000.323", false],
    ['d="M0 0 10 0 10 5z"', "0 0 | 10 0 | 10 -5", true],
    ['<path sodipodi:nodetypes="cc" d="M1,2L3,4">', "1 -2 | 3 -4", false],
    ['<polyline points="0,0 5,5 9,0"/>', "0 0 | 5 -5 | 9 0", false],
    ['<line x2="1in" y2="2" style="transform: scale(2)"/>', "0 0 | 192 -4", false],
    ['<svg viewBox="0 0 20 10"><rect width="50%" height="2"/></svg>', "0 0 | 10 0 | 10 -2 | 0 -2", true],
    ['<svg><defs><path id="a" d="M0 0H5"/></defs><use href="#a" x="2" y="3"/></svg>', "2 -3 | 7 -3", false],
    [
      '<svg><defs><path id="a" d="M0 0H5"/></defs><use href="#a" x="2" transform="translate(10 1) scale(2)"/></svg>',
      "14 -1 | 24 -1",
      false,
    ],
    [
      '<svg><symbol id="a" viewBox="0 0 2 2"><path d="M0 0 2 1"/></symbol><use href="#a" x="5" width="40" height="20"/></svg>',
      "15 0 | 35 -10",
      false,
    ],
    ['<svg><style>.a{transform:scale(3)}</style><path class="a" d="M0 0 1 2"/></svg>', "0 0 | 3 -6", false],
    ['<path d="M2 2 4 6" style="transform-box: fill-box; transform: scale(2)"/>', "2 -2 | 6 -10", false],
    ['<rect x="0.1" y="0.2" width="0.2" height="7"/>', "0.1 -0.2 | 0.3 -0.2 | 0.3 -7.2 | 0.1 -7.2", true],
    [
      '<svg><svg x="1" width="20" height="20" viewBox="0 0 2 2"><path d="M0 0 1 2"/></svg></svg>',
      "1 0 | 11 -20",
      false,
    ],
  ];
  for (const [text, corners, isClosed] of cases) {
    const { points, loop } = await imported(page, text);
    expect([listed(points), loop], text).toEqual([corners, isClosed]);
  }
});

test("curves are as fine at any scale", async ({ page }) => {
  for (const r of [0.001, 1, 1e6]) {
    const { points, loop } = await imported(page, `<circle cx="${3 * r}" r="${r}"/>`);
    expect(loop).toBe(true);
    const errors = points.flatMap(([x, y], index) => {
      const [nextX, nextY] = points[(index + 1) % points.length];
      const radii = [Math.hypot(x - 3 * r, y), Math.hypot((x + nextX) / 2 - 3 * r, (y + nextY) / 2)];
      return radii.map((radius) => Math.abs(radius / r - 1));
    });
    expect(Math.max(...errors)).toBeLessThan(1e-3);
  }
  const rounded = await imported(page, '<rect width="20" height="10" ry="4"/>');
  expect(rounded.points.slice(0, 2).flat()).toEqual([4, 0, 16, 0]);
  for (const [x, y] of rounded.points) {
    expect(Math.hypot(Math.max(0, Math.abs(x - 10) - 6), Math.max(0, Math.abs(y + 5) - 1))).toBeCloseTo(4, 2);
  }
  // Two parabolas, the second by reflection.
  const { points } = await imported(page, "M0 0Q1 2 2 0T4 0");
  for (const [x, y] of points) expect(y).toBeCloseTo(x < 2 ? x * (x - 2) : (x - 2) * (4 - x), 4);
});

test("a drawing's scripts do not run, and its pictures are not fetched", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => request.url().includes("linked") && requests.push(request.url()));
  await imported(
    page,
    `<?xml-stylesheet href="linked.css"?><svg xmlns="http://www.w3.org/2000/svg" onload="window.ran=1">
      <script>window.ran=1</script><style>@import "linked.css";
      path { stroke: url(linked.svg#b); mask: url(linked.png); marker: url(linked.svg#c) } svg { background: url(linked.png) }
      @font-face { font-family: a; src: url(linked.woff) }</style><image href="linked.png" onerror="window.ran=1"/>
      <use href="linked.svg#a"/><foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="linked.png"/></foreignObject>
      <path d="M0 0H9" filter="url(linked.svg#d)" stroke="url(linked.svg#e)" style="fill: url(linked.svg#a); cursor: url(linked.png), auto"/></svg>`,
  );
  expect([await page.evaluate(() => window.ran), requests]).toEqual([undefined, []]);
});

test("damaged SVG is refused with its place", async ({ page }) => {
  await paste(page.locator("body"), "M0 0 L10 10 L20 oops");
  await expect(statement(page)).toContainText("needs a number at character 17, and has “oops”");
  await dialog(page).getByRole("textbox").fill('<svg>\n<path d="M0 0H9"/>\n<g></svg>');
  await expect(statement(page)).toContainText("line 3");
  await dialog(page).getByRole("textbox").fill('<svg><path d="M0 0H9L4"/></svg>');
  await expect(statement(page)).toContainText("stops after “M0 0H9L4”, and needs a number");
});
