import { expect } from "@playwright/test";
import { button, drag, handle, onStage, open, pixels, sentence, spot, test } from "./figure";
import { ask } from "./host";

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });

for (const grip of ["A position", "A velocity", "A radius", "B corner 1", "B rotation"]) {
  test(`dragging ${grip} moves the contact`, async ({ page }) => {
    await open(page, "collide", "sphere-triangle");
    const before = await sentence(page).textContent();
    await drag(page, await spot(handle(page, grip)), -35, 30);
    await expect(sentence(page)).not.toHaveText(before);
  });
}

test("a body dragged clear misses, and one dragged onto the other starts in contact", async ({ page }) => {
  await open(page, "collide", "sphere-sphere");
  await drag(page, await spot(handle(page, "A velocity")), -150, 100);
  await expect(sentence(page)).toContainText("No contact");
  await button(page, "Reset").click();
  await expect(sentence(page)).toContainText("They touch");
  const [[ax, ay], [bx, by]] = [
    await spot(handle(page, "A position")),
    await spot(handle(page, "B position")),
  ];
  await drag(page, [ax, ay], bx - ax - 40, by - ay);
  await expect(sentence(page)).toContainText("in contact from the start");
});

test("parts are added and removed", async ({ page }) => {
  await open(page, "collide", "ships");
  await page.getByText("Parts", { exact: true }).click();
  await button(page, "Add a sphere").click();
  await expect(sentence(page)).toContainText("of 36 pairs");
  await button(page, "Remove the selected part").click();
  await expect(sentence(page)).toContainText("of 30 pairs");
});

test("more steps catch the wall", async ({ page }) => {
  await open(page, "collide", "tunnelling");
  await expect(sentence(page)).toContainText("stepping sees no contact");
  await page.mouse.click(...(await spot(page.getByLabel("Steps slider"), 0.8)));
  await expect(sentence(page)).toContainText("stepping finds it");
});

test("orbiting changes the picture and not the answer", async ({ page }) => {
  await open(page, "collide", "space");
  const [picture, answer] = [await pixels(page), await sentence(page).textContent()];
  await drag(page, await onStage(page, 0.1, 0.1), 120, 30);
  expect(await pixels(page)).not.toBe(picture);
  await expect(sentence(page)).toHaveText(answer);
});

test("a body is dragged by any point of it, wherever it has got to", async ({ page }) => {
  await open(page, "collide", "sphere-sphere");
  await ask(page, "seek", 0.6);
  const [start, tip] = [await spot(handle(page, "A position")), await spot(handle(page, "A velocity"))];
  const before = await ask(page, "getParams");
  await drag(page, [start[0] + 0.6 * (tip[0] - start[0]), start[1] + 0.6 * (tip[1] - start[1]) + 30], 0, 20);
  const after = await ask(page, "getParams");
  expect(after.positionA[1]).toBeLessThan(before.positionA[1]);
  expect(after.velocityA).toEqual(before.velocityA);
});

test("a button and a drag that are refused say why, until the next edit", async ({ page }) => {
  await open(page, "collide", "sphere-sphere");
  await page.getByText("Parts", { exact: true }).click();
  await button(page, "Remove the selected part").click();
  await expect(page.locator("details .problem:not(:empty)")).toHaveText("Body A must hold at least 1 part");
  const points = [-50, 50].flatMap((y) => [y, -y].map((x) => [x, y]));
  await ask(page, "setParams", { partsA: [{ kind: "polygon", points }] });
  await expect(page.locator(".problem:not(:empty)")).toHaveCount(0);
  await handle(page, "A corner 1").hover();
  await drag(page, await spot(handle(page, "A corner 1")), 250, -60);
  await expect(page.locator(".refusal")).toContainText("Body A’s polygon must not cross itself");
  await drag(page, await spot(handle(page, "B position")), 10, 10);
  await expect(page.locator(".refusal")).toBeHidden();
});
