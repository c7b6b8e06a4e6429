// The crowd: its tools by mouse, finger and keyboard, and its copied code.

import { expect } from "@playwright/test";
import { copiedResult } from "./copied";
import { button, drag, frames, handle, open, reload, sentence, spot, test } from "./figure";
import { ask, test as hostTest, visit } from "./host";

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });

const values = async (page) => (await ask(page, "getResult")).values;
const commands = async (page) => (await ask(page, "getParams")).commands;
const verbs = async (page) => (await commands(page)).map((command) => command.do);
const chooseTool = (page, tool) => page.getByLabel("Tool", { exact: true }).selectOption(tool);

/** Turns a point in tiles into one of the page. The box's corners start at those of the level. */
async function tileMap(page) {
  await frames(page);
  const [from, to] = [await spot(handle(page, "from")), await spot(handle(page, "to"))];
  const size = (to[0] - from[0]) / 44;
  return (x, y) => [from[0] + x * size, from[1] - y * size];
}

async function openCrowd(page, params) {
  await open(page, "pilots", "crowd");
  await ask(page, "setParams", params);
  return tileMap(page);
}

const sweep = (page, from, to) => drag(page, from, to[0] - from[0], to[1] - from[1]);

test("a box and a click send some units, and the copied code, a reload and undo agree", async ({ page }) => {
  const at = await openCrowd(page, { units: 20, commands: [] });
  await sweep(page, at(2, 13), at(13, 24));
  const { selected } = await values(page);
  expect(selected).toBeGreaterThan(4);
  expect(selected).toBeLessThan(16);
  await page.mouse.click(...at(12, 22));
  await expect(sentence(page)).toContainText(`${selected} under way, 0 gathered, ${20 - selected} idle`);

  await ask(page, "seek", 2);
  const ships = (await copiedResult(page)).entities.filter(({ kind }) => kind === "ship");
  expect(ships.filter(({ jobs }) => jobs.length > 0)).toHaveLength(selected);
  expect(ships.filter(({ y }) => y > 15 * 32)).toHaveLength(selected);

  await button(page, "Undo").click();
  await expect(sentence(page)).toContainText("0 under way, 0 gathered, 20 idle");
  await button(page, "Redo").click();
  const result = await ask(page, "getResult");
  await reload(page);
  await ask(page, "seek", 2);
  expect(await ask(page, "getResult")).toEqual(result);
});

test("a painted wall cuts the way and moves the units under it, and erasing opens it", async ({ page }) => {
  const at = await openCrowd(page, { units: 4 });
  await chooseTool(page, "paint");
  await sweep(page, at(7.5, 10.5), at(7.5, 15.5));
  await expect(sentence(page)).toContainText(/The new wall moved \d units? aside/);
  await sweep(page, at(30.5, 0.5), at(30.5, 25.5));
  await ask(page, "seek", 8);
  expect(await values(page)).toMatchObject({ ships: 4, noWay: 4 });
  await chooseTool(page, "erase");
  await sweep(page, at(30.5, 10.5), at(30.5, 15.5));
  await ask(page, "seek", 12);
  expect(await values(page)).toMatchObject({ ships: 4, noWay: 0 });
});

test("the keyboard selects, sends and paints", async ({ page }) => {
  await openCrowd(page, { units: 20, commands: [] });
  await handle(page, "from").focus();
  for (let press = 0; press < 12; press++) await page.keyboard.press("Shift+ArrowRight");
  await expect(sentence(page)).toContainText("0 of 20 selected");
  await page.locator(".offer", { hasText: "Select all" }).press("Enter");
  await handle(page, "goal").press("ArrowUp");
  await expect(sentence(page)).toContainText("20 under way");
  await chooseTool(page, "paint");
  for (const key of ["ArrowUp", "Enter", "ArrowLeft", "Enter"]) await handle(page, "brush").press(key);
  expect((await commands(page)).slice(-2)).toEqual([
    { tick: 0, do: "paint", points: [[18, 13]] },
    { tick: 0, do: "paint", points: [[17, 13]] },
  ]);
});

hostTest.describe("in a post on a phone", () => {
  hostTest.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  hostTest("a finger boxes, sends and paints, and a swipe up scrolls", async ({ page, context, host }) => {
    const attributes = `scene="pilots" preset="crowd" params='{"units":20,"commands":[]}' autoplay="false"`;
    await visit(page, host, `${attributes} style="margin-bottom:2000px"`);
    const [at, browser] = [await tileMap(page), await context.newCDPSession(page)];
    const swipe = async (from, to) => {
      for (let step = 0; step <= 8; step++) {
        const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / 8);
        const type = step ? "touchMove" : "touchStart";
        await browser.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await frames(page);
    };
    await swipe(at(1, 13), at(16, 20));
    await page.touchscreen.tap(...at(35, 5));
    await expect.poll(() => verbs(page)).toEqual(["select", "send"]);

    await chooseTool(page, "paint");
    await swipe(at(18.5, 3), at(18.5, 22));
    expect(await verbs(page)).toEqual(["select", "send", "paint"]);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await chooseTool(page, "send");
    await swipe(at(12, 3), at(12, 24));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
    expect(await verbs(page)).toEqual(["select", "send", "paint"]);
  });
});
