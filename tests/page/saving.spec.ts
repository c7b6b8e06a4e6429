// Edits are kept with their preset or their named scene.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  button,
  choose,
  chooser,
  chooseScene,
  notice,
  onStage,
  open,
  openGallery,
  reload,
  started,
  test,
} from "./figure";
import { ask } from "./host";
import {
  expectSpeed,
  giveName,
  newTab,
  openSaved,
  saveAs,
  saveBoss,
  savedNames,
  savedSpeeds,
  setSpeed,
  speed,
} from "./saved-work";

test.use({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" });

test("each preset keeps its edits, marked, until it is reset", async ({ page, context }) => {
  await open(page);
  await setSpeed(page, 141);
  await choose(page, "circle");
  await setSpeed(page, 142);
  await choose(page, "sine");
  await expectSpeed(page, 141);
  await reload(page);
  await expectSpeed(page, 141);
  await page.close();
  const later = await newTab(context);
  await choose(later, "circle");
  await expectSpeed(later, 142);
  await button(later, "Reset").click();
  await chooser(later).click();
  await expect(later.locator(".card:has(.edited) b")).toHaveText(["Sine"]);
});

test("a flight is kept with its preset, and is not an edit", async ({ page }) => {
  await open(page, "missile", "chase");
  await button(page, "Play").click();
  await page.mouse.click(...(await onStage(page, 0.7, 0.3)));
  await button(page, "Pause").click();
  const { recording } = await ask(page, "getState");
  expect(recording).not.toEqual([]);
  await choose(page, "race");
  await choose(page, "chase");
  expect((await ask(page, "getState")).recording).toEqual(recording);
  await expect(chooser(page).locator(".edited")).toBeHidden();
});

test("after a reload there is nothing to undo", async ({ page }) => {
  await open(page, "aim", "circle");
  await setSpeed(page, 141);
  await reload(page);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.keyboard.press("Control+z");
  await expectSpeed(page, 141);
});

test("undo and redo, however fast, leave each piece of work in its own place", async ({ page }) => {
  await open(page);
  await setSpeed(page, 141);
  await choose(page, "circle");
  await setSpeed(page, 142);
  await choose(page, "wind");
  await page.evaluate(() => {
    for (const key of "zzzzyyyy") dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: true }));
  });
  await reload(page);
  for (const [preset, value] of Object.entries({ sine: 141, circle: 142 })) {
    await choose(page, preset);
    await expectSpeed(page, value);
  }
});

const arrivals = {
  "a link": (page, { link }) => page.goto(`./#state=${link}`),
  "a link in a fresh page": async (page, { link }) => {
    await page.goto("about:blank");
    await page.goto(`./#state=${link}`);
  },
  "a preset's address": (page) => page.goto("./#scene=aim&preset=sine"),
  "a file": (page, { json }) =>
    page
      .locator("#scene-file")
      .setInputFiles({ name: "Sine.json", mimeType: "application/json", buffer: Buffer.from(json) }),
  "a script's state": (page, { json }) => ask(page, "setState", json),
};

for (const [what, arrive] of Object.entries(arrivals)) {
  test(`${what} overwrites nothing, and edits to it are kept too`, async ({ page, context }) => {
    await page.clock.install();
    await open(page);
    const original = await speed(page);
    const sent = { link: await ask(page, "export", "link"), json: await ask(page, "export", "json") };
    await setSpeed(page, 141);
    await arrive(page, sent);
    await started(page);
    await expectSpeed(page, original);
    await page.clock.fastForward(60_000);
    await reload(page);
    await expectSpeed(page, original);
    await setSpeed(page, 142);
    await choose(page, "sine");
    await expectSpeed(page, 141);
    await page.keyboard.press("Control+z");
    await expectSpeed(page, 142);
    await setSpeed(page, 143);
    await reload(page);
    const later = await newTab(context);
    await choose(later, "sine");
    await expectSpeed(later, 141);
    await openGallery(later, "saved");
    await later.locator(".card").click();
    await expectSpeed(later, 143);
  });
}

test("a named scene is saved, renamed, deleted, restored and erased, and its name is only text", async ({
  page,
}) => {
  const name = '<img src=x onerror="alert(1)"> & ρ';
  await open(page);
  await setSpeed(page, 141);
  await saveAs(page, name);
  await chooseScene(page, "collide");
  await reload(page);
  await openSaved(page, name);
  await expectSpeed(page, 141);
  await chooser(page).click();
  await button(page, `Rename ${name}`).click();
  await giveName(page, "Boss");
  await button(page, "Delete Boss").click();
  await expect(savedNames(page)).toHaveCount(0);
  await expect(button(page, "Restore Boss")).toBeFocused();
  await reload(page);
  await openGallery(page, "saved");
  await button(page, "Restore Boss").click();
  await expect(savedNames(page)).toHaveText(["Boss"]);
  await setSpeed(page, 142);
  await button(page, "Delete Boss").click();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Erase Boss").click();
  await expect(page.locator(".cards")).toContainText("Nothing is saved yet");
});

test("a named scene changes only when it is saved again, and a name that is taken replaces nothing", async ({
  page,
}) => {
  await open(page);
  await setSpeed(page, 141);
  await saveAs(page, "Boss");
  await setSpeed(page, 142);
  await saveAs(page, "Boss");
  await expect(chooser(page)).toHaveAccessibleName("Gallery Boss");
  await setSpeed(page, 143);
  await reload(page);
  await chooser(page).click();
  await button(page, "Revert Boss").click();
  await expectSpeed(page, 142);
  await choose(page, "circle");
  await saveAs(page, "Boss");
  await chooser(page).click();
  await expect(savedNames(page)).toHaveText(["Boss 2", "Boss"]);
});

test("Reset brings back a shared flight", async ({ page }) => {
  await page.goto(`./#state=${readFileSync("tests/fixtures/missile-2.link", "utf8").split("state=").at(-1)}`);
  await started(page);
  const { params, recording } = await ask(page, "getState");
  expect(recording).not.toEqual([]);
  await ask(page, "setParams", { turnRate: 2 });
  await button(page, "Reset").click();
  expect(await ask(page, "getState")).toMatchObject({ params, recording });
});

test("a copy takes the edits and their undo with it, and the original stays as it was saved", async ({
  page,
}) => {
  await saveBoss(page, 140);
  await setSpeed(page, 141);
  await setSpeed(page, 142);
  await saveAs(page, "Copy");
  await button(page, "Undo").click();
  await expectSpeed(page, 141);
  await reload(page);
  expect(await savedSpeeds(page)).toEqual({ Boss: 140, Copy: 141 });
});

test("a scene's name travels in its link and its file, as text", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const name = '<b>"Boss"</b> & ρ/2 🎯';
  // It has no edits, and is still not just its preset.
  await open(page);
  await saveAs(page, name);
  await button(page, "Share").click();
  await button(page, "Link").click();
  await expect(notice(page)).toHaveText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Share").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save file").click()]);
  expect(file.suggestedFilename()).toContain("Boss");
  const saved = JSON.parse(readFileSync(await file.path(), "utf8"));

  const friend = await browser.newPage({ reducedMotion: "reduce" });
  await friend.goto(link);
  await expect(chooser(friend).locator("b")).toHaveText(name);
  for (const [given, shown] of [
    [" ", "renamed"],
    [saved.name, name],
    [7, "renamed"],
    ["W".repeat(5000), "W".repeat(80)],
  ]) {
    const state = { ...saved, name: given, params: { ...saved.params, speed: 141 } };
    const buffer = Buffer.from(JSON.stringify(state));
    await friend.locator("#scene-file").setInputFiles({ name: "renamed.json", mimeType: "", buffer });
    await expect(chooser(friend).locator("b")).toHaveText(shown);
  }
  await friend.close();
});
