import { expect } from "@playwright/test";
import {
  button,
  clock,
  drag,
  frames,
  framesRequested,
  handle,
  onStage,
  open,
  pixels,
  sentence,
  spot,
  test,
} from "./figure";
import { ask } from "./host";

test.use({ viewport: { width: 1280, height: 800 } });

test("it opens running under a sub-path, and says what to drag", async ({ page }) => {
  await open(page);
  expect(new URL(page.url()).pathname).not.toBe("/");
  await expect(page.locator(".hint")).toContainText("Drag the turret");
  await expect.poll(() => clock(page)).toBeGreaterThan(0.2);
});

test("it asks for no frames while paused or off-screen", async ({ page }) => {
  await open(page);
  expect(await framesRequested(page)).toBeGreaterThan(0);
  await page.evaluate(() => document.querySelector("header").style.setProperty("margin-top", "300vh"));
  await expect.poll(() => framesRequested(page)).toBe(0);
  await button(page, "Pause").click();
  await expect.poll(() => framesRequested(page)).toBe(0);
});

test.describe("with reduced motion", () => {
  test.beforeEach(async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page);
  });

  test("it starts paused, steps, and scrubs back to the same picture", async ({ page }) => {
    await expect(button(page, "Play")).toBeVisible();
    await button(page, "Step forward").click({ clickCount: 3 });
    await expect(page.locator(".clock")).toHaveText("0.10 s");
    const timeline = page.getByLabel("Time", { exact: true });
    const scrub = async (across) => {
      await page.mouse.click(...(await spot(timeline, across)));
      await frames(page);
      return pixels(page);
    };
    const early = await scrub(0.2);
    expect(await scrub(0.7)).not.toBe(early);
    expect(await scrub(0.2)).toBe(early);
  });

  test("a drag keeps its grab offset, updates on the way, and undoes", async ({ page }) => {
    const before = await sentence(page).textContent();
    const [x, y] = await spot(handle(page, "shooter"));
    await page.mouse.move(x + 8, y - 6);
    await page.mouse.down();
    await page.mouse.move(x - 112, y - 56, { steps: 4 });
    await expect(sentence(page)).not.toHaveText(before);
    await frames(page);
    const [movedX, movedY] = await spot(handle(page, "shooter"));
    expect(Math.hypot(movedX - (x - 120), movedY - (y - 50))).toBeLessThan(1);
    await page.mouse.up();
    await page.keyboard.press("Control+z");
    await expect(sentence(page)).toHaveText(before);
    await button(page, "Redo").click();
    await expect(sentence(page)).not.toHaveText(before);
    await button(page, "Reset").click();
    await expect(sentence(page)).toHaveText(before);
  });

  test("arrow keys move a handle, and do not reach the page", async ({ page }) => {
    await page.evaluate(() => addEventListener("keydown", (event) => console.error(`leaked ${event.key}`)));
    const [x] = await spot(handle(page, "shooter"));
    await handle(page, "shooter").focus();
    await page.keyboard.press("ArrowLeft");
    await expect.poll(async () => Math.round((await spot(handle(page, "shooter")))[0] - x)).toBe(-4);
  });

  test("keys that work a control do not reach the page, and Tab and Escape do", async ({ page }) => {
    await page.evaluate(() => {
      window.heard = [];
      addEventListener("keydown", (event) => window.heard.push(event.key));
    });
    await button(page, "Play").press("Space");
    await page.getByLabel("Method", { exact: true }).press("ArrowDown");
    await page.getByLabel("x(t)").pressSequentially("s/?");
    for (const key of ["ArrowLeft", "Escape", "Tab"]) await page.keyboard.press(key);
    expect(await page.evaluate(() => window.heard)).toEqual(["Escape", "Tab"]);
  });

  test("the view pans and fits, and the wheel zooms only with Ctrl", async ({ page }) => {
    const where = () => spot(handle(page, "shooter"));
    const [x, y] = await where();
    await drag(page, await onStage(page, 0.1, 0.7), 50, -30);
    expect((await where()).map(Math.round)).toEqual([x + 50, y - 30].map(Math.round));
    const panned = await pixels(page);
    await page.mouse.wheel(0, -100);
    await frames(page);
    expect(await pixels(page)).toBe(panned);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
    await expect.poll(() => pixels(page)).not.toBe(panned);
    await button(page, "Fit the view").click();
    await expect.poll(where).toEqual([x, y]);
  });

  test("hovering on a plot shows that time, and dragging keeps it", async ({ page }) => {
    const middle = await spot(page.locator(".plots"));
    await page.mouse.move(...middle);
    await expect.poll(() => clock(page)).toBeGreaterThan(3);
    await page.mouse.move(5, 5);
    await expect.poll(() => clock(page)).toBe(0);
    await drag(page, middle, 100, 0);
    await page.mouse.move(5, 5);
    await frames(page);
    expect(await clock(page)).toBeGreaterThan(4);
  });

  test("a slider and its number field agree, and a bad number is named", async ({ page }) => {
    const [field, slider] = [
      page.getByLabel("Shot speed", { exact: true }),
      page.getByLabel("Shot speed slider"),
    ];
    await page.mouse.click(...(await spot(slider)));
    await expect(field).toHaveValue(await slider.inputValue());
    await field.fill("-3");
    await expect(page.getByText("Shot speed must be above 0, got -3")).toBeVisible();
    await field.fill("250");
    await expect(slider).toHaveValue("250");
    await expect(field).toHaveAttribute("aria-invalid", "false");
  });

  test("the canvas follows the theme", async ({ page }) => {
    const light = await pixels(page);
    await button(page, "Switch between light and dark").click();
    await expect.poll(() => pixels(page)).not.toBe(light);
  });

  test("a wrong preset is named, and the scene stays", async ({ page }) => {
    const before = await sentence(page).textContent();
    await page.locator("leadshot-figure").evaluate((figure) => figure.setAttribute("preset", "<b>circel"));
    await expect(page.locator(".failure")).toContainText('"<b>circel" is not known');
    await expect(sentence(page)).toHaveText(before);
  });
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
  });

  test("a touch drags a handle, and scrolls the page anywhere else", async ({ page, context }) => {
    await open(page);
    const device = await context.newCDPSession(page);
    const swipeUp = async ([x, y]) => {
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      for (const up of [20, 40, 60, 80]) {
        await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - up }] });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const before = await sentence(page).textContent();
    await swipeUp(await spot(handle(page, "shooter")));
    await expect(sentence(page)).not.toHaveText(before);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipeUp(await onStage(page, 0.1, 0.8));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

test("a paused figure moves its view to hold what a script has set", async ({ page }) => {
  await open(page);
  await ask(page, "pause");
  await ask(page, "setParams", { shooter: [-4000, -3000] });
  await expect(handle(page, "shooter")).toBeInViewport();
  await expect.poll(() => framesRequested(page)).toBe(0);
});
