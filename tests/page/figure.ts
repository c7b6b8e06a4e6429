// A page fixture that fails on any error or outside request, and helpers that act as a user does.

import { test as base, expect } from "@playwright/test";

/** Returns a list that gains each error of the page, and each request that leaves the site. */
export function watchFaults(page, baseURL) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (request.url().startsWith("http") && !request.url().startsWith(baseURL)) faults.push(request.url());
  });
  return faults;
}

export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = watchFaults(page, baseURL);
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const sentence = (page) => page.locator(".sentence");
export const handle = (page, id) => page.locator(`[data-handle="${id}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const clock = async (page) => Number.parseFloat(await page.locator(".clock").textContent());
export const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
export const pixels = (page) => page.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());

export const notice = (page) => page.locator(".notice");
/** The button that opens the gallery, and says what is showing. */
export const chooser = (page) => page.locator(".chooser");
export const card = (page, preset) => page.locator(`.card[value="${preset}"]`);

/** How many colours a card's picture has, once it is painted. */
export async function colours(choice) {
  await choice.scrollIntoViewIfNeeded();
  return choice.locator("canvas[data-painted]").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

/** Waits until the playground has opened its stored work and any link. */
export async function started(page) {
  await expect(chooser(page)).toBeEnabled();
  await expect(sentence(page)).not.toBeEmpty();
}

export async function open(page, scene, preset) {
  await page.goto("./");
  await started(page);
  if (scene) await chooseScene(page, scene);
  if (preset) await choose(page, preset);
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

export async function chooseScene(page, scene) {
  const tab = page.locator(`.scenes [value="${scene}"]`);
  await tab.click();
  await expect(tab).toHaveAttribute("aria-current", "true");
}

export async function openGallery(page, name) {
  await chooser(page).click();
  await page.locator(`#gallery nav [value="${name}"]`).click();
}

/** Opens a preset of the present scene from the gallery, with any edits that it has. */
export async function choose(page, preset) {
  const scene = await page.locator('.scenes [aria-current="true"]').getAttribute("value");
  await openGallery(page, scene);
  await card(page, preset).click();
  await expect(chooser(page)).toHaveAttribute("value", `${scene}/${preset}`);
  await frames(page);
}

/** Every scene with its presets, as the engine lists them. */
export const catalogue = (page) => page.evaluate(() => customElements.get("leadshot-figure").scenes());

/** A point of an element, as fractions of its size. */
export async function spot(locator, across = 0.5, down = 0.5) {
  const box = await locator.boundingBox();
  return [box.x + box.width * across, box.y + box.height * down];
}

export const onStage = (page, across, down) => spot(page.locator(".stage canvas"), across, down);

export async function drag(page, [x, y], dx, dy) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 5 });
  await page.mouse.up();
  await frames(page);
}

/** Counts the animation frames that the page asks for in a quarter of a second. */
export function framesRequested(page) {
  return page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => {
      count += 1;
      return request(callback);
    };
    await new Promise((done) => setTimeout(done, 250));
    window.requestAnimationFrame = request;
    return count;
  });
}
