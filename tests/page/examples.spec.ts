import { expect } from "@playwright/test";
import { test } from "./examples";

test("the blog post's slider drives a figure, which writes the post's text", async ({ page }) => {
  await page.goto("examples/blog/");
  // The target starts 400 away and crosses at 60, so the time is 400 / √(speed² − 60²).
  await expect(page.locator("#verdict")).toContainText("5.00 s");
  await page.locator("#speed").fill("300");
  await expect(page.locator("#verdict")).toContainText("1.36 s");
  await expect(page.locator("#shown-speed")).toHaveText("300");
  await expect(page.locator("#hits")).not.toHaveText("0", { timeout: 15_000 });

  await expect(page.locator("leadshot-figure")).toHaveCount(3);
  for (const figure of await page.locator("leadshot-figure").all()) {
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator(".frame")).toHaveAttribute("data-state", "running");
  }
});

test("the game scores by itself, and a click launches a missile", async ({ page }) => {
  await page.goto("examples/game/");
  await expect(page.locator("#status")).toContainText("Missiles 3");
  await expect(page.locator("#status")).toContainText(/Score [1-9]/, { timeout: 15_000 });
  await page.locator("canvas").click();
  await expect(page.locator("#status")).toContainText("Missiles 2");
});

test("the game's turret clears the first waves, missiles kill, and the outpost falls in the end", async ({
  page,
}) => {
  await page.goto("examples/game/");
  await expect(page.locator("#status")).toContainText("Wave");
  const { early, late, byMissile } = await page.evaluate(async (address) => {
    const { Game } = await import(address);
    const play = (game, done) => {
      for (let tick = 0; tick < 20_000 && !done(); tick++) game.step();
      return { score: game.score, shields: game.shields };
    };
    const [game, other] = [new Game(), new Game()];
    other.step();
    other.launch();
    return {
      early: play(game, () => game.wave === 3),
      late: play(game, () => game.shields === 0),
      byMissile: play(other, () => {
        other.bullets = [];
        return other.missiles.length === 0;
      }),
    };
  }, `${page.url()}game.js`);
  expect(early).toEqual({ score: 5 + 7, shields: 5 });
  expect(late.shields).toBe(0);
  expect(byMissile).toEqual({ score: 1, shields: 5 });
});
