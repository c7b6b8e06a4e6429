// Pilots in three dimensions: orders by mouse and keyboard, flight by keys and fingers, and copied code.

import { expect } from "@playwright/test";
import { copiedResult } from "./copied";
import { button, drag, frames, handle, onStage, open, pixels, reload, sentence, spot, test } from "./figure";
import { ask } from "./host";

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });

const values = async (page) => (await ask(page, "getResult")).values;

async function openFlight(page) {
  await open(page, "pilots", "fly");
  await expect(page.locator(".pad")).toBeHidden();
  await page.getByLabel("Three dimensions").check();
  await expect(page.locator(".pad")).toBeVisible();
}

test("a click in the hangar is an order that can be undone, and a drag only orbits", async ({ page }) => {
  await open(page, "pilots", "hangar");
  const before = await pixels(page);
  await drag(page, await onStage(page, 0.5, 0.05), 30, 0);
  expect(await pixels(page)).not.toBe(before);
  expect(await ask(page, "getParams")).toMatchObject({ yaw: 19, script: [] });

  const [x, y] = await spot(handle(page, "ship 4"));
  await page.mouse.click(x + 10, y + 50);
  const [{ at }] = (await ask(page, "getParams")).script;
  await ask(page, "seek", 20);
  const { positionX, positionY, positionZ, collisions } = await values(page);
  expect(Math.hypot(positionX - at[0], positionY - at[1], positionZ - at[2])).toBeLessThan(11);
  expect(collisions).toBe(0);
  await button(page, "Undo").click();
  expect((await ask(page, "getParams")).script).toEqual([]);
});

test("the goal moves by keyboard, and the copied code flies the same flight", async ({ page }) => {
  await open(page, "pilots", "hangar");
  await handle(page, "goal").focus();
  await page.keyboard.press("Shift+ArrowUp");
  expect((await ask(page, "getParams")).script[0].at[1]).toBeGreaterThan(35);
  await ask(page, "seek", 4);
  const { entities } = await copiedResult(page);
  const { positionX: x, positionY: y, positionZ: z } = await values(page);
  expect(entities[0].position).toEqual({ x, y, z });
  await ask(page, "setParams", { doorWidth: 0 });
  await ask(page, "seek", 10);
  await expect(sentence(page)).toContainText("there is no way");
});

test("the keys fly in space, and the flight outlasts a reload", async ({ page }) => {
  await openFlight(page);
  await page.locator(".stage .field").focus();
  for (const key of ["r", "ArrowUp", "Space"]) await page.keyboard.down(key);
  await expect.poll(async () => (await values(page)).positionY).toBeGreaterThan(5);
  for (const key of ["r", "ArrowUp", "Space"]) await page.keyboard.up(key);
  await ask(page, "pause");
  const [before, { time }] = [await values(page), await ask(page, "getState")];
  expect(before.shots).toBeGreaterThan(0);
  await reload(page);
  await ask(page, "seek", time);
  expect(await values(page)).toEqual(before);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("one finger steers while another holds the throttle, and lifting them fires nothing", async ({
    page,
  }) => {
    await openFlight(page);
    const faster = page.locator(".pad button", { hasText: "Faster" });
    await faster.scrollIntoViewIfNeeded();
    expect((await faster.boundingBox()).height).toBeGreaterThanOrEqual(44);
    const session = await page.context().newCDPSession(page);
    const places = [await spot(faster), await onStage(page, 0.8, 0.5)];
    const fingers = places.map(([x, y], id) => ({ x, y, id }));
    for (const touchPoints of [fingers.slice(0, 1), fingers]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    }
    await expect.poll(async () => (await values(page)).positionZ).toBeGreaterThan(5);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await frames(page);
    const codes = (await ask(page, "getState")).recording.map(([, code]) => code);
    // The stick and the keys are both let go, and there is no click.
    expect(codes.slice(-2).sort()).toEqual([1, 32]);
    expect(codes).not.toContain(2);
  });
});
