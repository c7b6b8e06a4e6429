import { expect } from "@playwright/test";
import { button, drag, handle, onStage, open, sentence, spot, test } from "./figure";
import { ask } from "./host";

test.use({ viewport: { width: 1280, height: 800 } });

const level = async (page) => (await ask(page, "getParams")).level;
const jobs = (page) => page.locator("table", { hasText: "Jobs" }).locator("tbody tr");
const ship = (page, index) => page.locator('.handle[title^="Ship"]').nth(index);

test.describe("paused", () => {
  test.use({ reducedMotion: "reduce" });

  test("a click orders, Shift queues, and a parallel job joins the tree", async ({ page }) => {
    await open(page, "pilots", "command");
    await page.mouse.click(...(await onStage(page, 0.25, 0.2)));
    await expect(jobs(page)).toHaveText([/Fly to/]);
    await page.getByLabel("In parallel").selectOption("wait");
    await page.keyboard.down("Shift");
    await page.mouse.click(...(await spot(ship(page, 3))));
    await page.keyboard.up("Shift");
    await expect(jobs(page)).toHaveText([/Fly to/, /Shoot.*queued/, /└ Wait/]);
    await page.getByLabel("Speed", { exact: true }).selectOption("4×");
    await button(page, "Play").click();
    await expect(sentence(page)).toContainText(/^[1-9]\d* hit/, { timeout: 20000 });
  });

  test("a ship is selected by a click, moved by a drag, and put back by undo", async ({ page }) => {
    await open(page, "pilots", "ring");
    const id = await ship(page, 8).getAttribute("data-handle");
    const [x, y] = await spot(handle(page, id));
    await page.mouse.click(x, y);
    await expect(sentence(page)).toContainText(`${id.replace("ship", "Ship")} (remote)`);
    await drag(page, [x, y], 80, 0);
    expect((await spot(handle(page, id)))[0]).toBeCloseTo(x + 80, 0);
    await button(page, "Undo").click();
    await expect.poll(async () => (await spot(handle(page, id)))[0]).toBeCloseTo(x, 0);
  });

  test("ships say whom they give way to at the door, and all arrive", async ({ page }) => {
    await open(page, "pilots", "door");
    await page.getByLabel("Speed", { exact: true }).selectOption("4×");
    await page.mouse.click(...(await spot(ship(page, 3))));
    // A ship gives way only briefly, so a poll could miss it.
    const said = await sentence(page).evaluateHandle((node) => {
      const texts = [];
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => texts.push(node.textContent)).observe(node, changes);
      return texts;
    });
    await button(page, "Play").click();
    await expect(sentence(page)).toContainText("6 of 6 arrived, 0 collisions", { timeout: 30000 });
    expect((await said.jsonValue()).join("\n")).toMatch(/(waiting|making way) for ship \d/);
  });
});

test("a wall drawn round the ship shuts it in, and undo lets it out", async ({ page }) => {
  await open(page, "pilots", "maze");
  await button(page, "Pause").click();
  const walls = page.locator('.handle[title*="wall" i]');
  const before = await walls.count();
  const [x, top] = await onStage(page, 0.52, 0.01);
  await drag(page, [x, top], 0, (await onStage(page, 0.52, 0.99))[1] - top);
  expect(await walls.count()).toBeGreaterThan(before);
  await button(page, "Play").click();
  await expect(sentence(page)).toContainText(/no way/);
  await button(page, "Undo").click();
  await expect(sentence(page)).not.toContainText(/no way/);
});

/** Turns a point of the maze into one of the page, by the middles of its left and top walls. */
async function mazeMap(page) {
  const [left, top] = [await spot(handle(page, "wall 40")), await spot(handle(page, "wall 39"))];
  const scale = (top[0] - left[0]) / 400;
  return (x, y) => [top[0] + x * scale, left[1] - y * scale];
}

test("a wall that is drawn from another's end during play snaps, and is there at every time", async ({
  page,
}) => {
  await open(page, "pilots", "maze");
  await ask(page, "seek", 5);
  const at = await mazeMap(page);
  const [from, to] = [at(-398, 198), at(-323, 117)];
  await drag(page, from, to[0] - from[0], to[1] - from[1]);
  expect(await level(page)).toEqual([
    { do: "addWall", id: "added wall 1", at: [-400, 200], to: [-320, 120] },
  ]);
  await ask(page, "seek", 0);
  await expect(handle(page, "added wall 1")).toHaveCount(1);
  // A mouse still takes hold of a wall by its body.
  await drag(page, at(-400, -80), -20, 0);
  expect((await level(page)).map((deed) => deed.id)).toEqual(["added wall 1", "wall 40"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, reducedMotion: "reduce" });

  test("a finger draws in a corridor, selects a wall with a tap, and then drags it", async ({
    page,
    context,
  }) => {
    await open(page, "pilots", "maze");
    const [at, browser] = [await mazeMap(page), await context.newCDPSession(page)];
    const swipe = async (...points) => {
      for (const [index, [x, y]] of points.entries()) {
        const type = index ? "touchMove" : "touchStart";
        await browser.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe(at(-360, 0), at(-300, 0), at(-200, 0));
    await expect.poll(() => level(page)).toMatchObject([{ do: "addWall" }]);
    await page.touchscreen.tap(...at(200, 205));
    await expect.poll(async () => (await ask(page, "getParams")).selected).toBe("wall 39");
    await swipe(at(0, 200), at(0, 170), at(0, 140));
    await expect.poll(() => level(page)).toMatchObject([{ do: "addWall" }, { do: "span", id: "wall 39" }]);
  });
});

test("the keys turn and fire the player's ship, and do not reach the page", async ({ page }) => {
  await open(page, "pilots", "fly");
  await page.evaluate(() => addEventListener("keydown", (event) => console.error(`leaked ${event.key}`)));
  await page.getByRole("application").focus();
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("Space");
  await page.getByLabel("Speed", { exact: true }).selectOption("4×");
  await expect(sentence(page)).toContainText(/^[1-9]\d* hit/, { timeout: 20000 });
});

test("two tabs keep in step, and one goes on when the other closes", async ({ page, context }) => {
  await open(page, "pilots", "two-tabs");
  await expect(sentence(page)).toContainText("Alone");
  const other = await context.newPage();
  await open(other, "pilots", "two-tabs");
  await page.mouse.click(...(await onStage(page, 0.6, 0.2)));
  await other.mouse.click(...(await onStage(other, 0.3, 0.8)));
  for (const tab of [page, other]) {
    await expect(sentence(tab)).toHaveText(/At tick \d{3,} the hashes agree/, { timeout: 15000 });
  }
  await other.goto("about:blank");
  await expect(sentence(page)).toContainText("Alone");
});
