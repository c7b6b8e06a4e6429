import { expect } from "@playwright/test";
import { drag, handle, onStage, open, pixels, sentence, spot, test } from "./figure";

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });

const ask = (page, method, ...inputs) =>
  page
    .locator("leadshot-figure")
    .evaluate((figure, [name, given]) => figure[name](...given), [method, inputs]);

test("the race in space is orbited, and a drag of its target changes the answer", async ({ page }) => {
  await open(page, "missile", "space");
  const [picture, answer] = [await pixels(page), await sentence(page).textContent()];
  await drag(page, await onStage(page, 0.08, 0.2), 120, 30);
  expect(await pixels(page)).not.toBe(picture);
  await expect(sentence(page)).toHaveText(answer);
  await drag(page, await spot(handle(page, "position")), 40, 60);
  await expect(sentence(page)).not.toHaveText(answer);
});

test("both engines finish the same orders", async ({ page }) => {
  await open(page, "pilots", "drift");
  await ask(page, "seek", 15);
  await ask(page, "play");
  await expect(sentence(page)).toContainText("2 of 2 arrived, 0 collisions", { timeout: 20_000 });
});

test("the carrier's point defence is what shoots the missiles down", async ({ page }) => {
  await open(page, "pilots", "carrier");
  await ask(page, "seek", 20);
  await expect(sentence(page)).toContainText(/^[1-9]\d* missiles shot down/);
  const { shotDown } = (await ask(page, "getResult")).values;
  await page.getByLabel("Point defence").uncheck();
  await ask(page, "seek", 20);
  expect((await ask(page, "getResult")).values.shotDown).toBeLessThan(shotDown / 2);
});

test("dragging the hill down lets the mortar take the low arc", async ({ page }) => {
  await open(page, "aim", "cover");
  await expect(sentence(page)).toContainText(/high arc/);
  await drag(page, await spot(handle(page, "hill")), 0, 260);
  await expect(sentence(page)).toContainText(/low arc is clear/i);
});
