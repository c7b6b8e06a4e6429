// Storage that refuses, is damaged, or was written by an earlier version.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  button,
  card,
  choose,
  chooser,
  chooseScene,
  notice,
  open,
  openGallery,
  reload,
  test,
} from "./figure";
import { ask } from "./host";
import { expectSpeed, newTab, saveAs, saveBoss, savedNames, savedSpeeds, setSpeed } from "./saved-work";
import { upToDate } from "./stored";

test.use({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" });

/** Makes this tab's writes to the shared storage fail, or work again. */
const setFull = (page, isFull) =>
  page.evaluate((isFull) => {
    window.setItem ??= Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (isFull && this === localStorage) throw new DOMException("Full", "QuotaExceededError");
      window.setItem.call(this, key, text);
    };
  }, isFull);

const asksBeforeClosing = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("refused work is stored once there is room, and until then the page asks before it closes", async ({
  page,
  context,
}) => {
  await saveBoss(page, 140);
  await setSpeed(page, 141);
  expect(await asksBeforeClosing(page)).toBe(false);
  await setFull(page, true);
  await saveAs(page, "Copy");
  await choose(page, "circle");
  await setSpeed(page, 142);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await question.dismiss();
  // Until the copy is safe, the original's edits are all that storage has of it.
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /draft\.\w+$/.test(key))),
  ).toHaveLength(1);
  await setFull(page, false);
  await expect(notice(page)).toContainText("your work is stored");
  expect(await asksBeforeClosing(page)).toBe(false);
  const later = await newTab(context);
  await expectSpeed(later, 142);
  expect(await savedSpeeds(later)).toEqual({ Boss: 140, Copy: 141 });
});

test("refused work outlasts a reload, under its name and its guard", async ({ page, context }) => {
  await open(page);
  await page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${index++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await setSpeed(page, 141);
  await saveAs(page, "Boss");
  page.on("dialog", (question) => question.accept());
  await reload(page);
  await expect(chooser(page).locator("b")).toHaveText("Boss");
  expect(await asksBeforeClosing(page)).toBe(true);
  await page.evaluate(() => localStorage.removeItem("filler 0"));
  await expect(notice(page)).toContainText("your work is stored");
  expect(await savedSpeeds(await newTab(context))).toEqual({ Boss: 141 });
});

for (const leaves of [false, true]) {
  test(`a refused edit${leaves ? " that was left" : ""} is not written later over another tab's`, async ({
    page,
    context,
  }) => {
    await open(page);
    await setFull(page, true);
    await setSpeed(page, 141);
    await expect(notice(page)).toContainText("storage is full");
    if (leaves) await choose(page, "circle");
    const other = await newTab(context);
    await setSpeed(other, 142);
    await reload(other);
    await setFull(page, false);
    await expect.poll(() => asksBeforeClosing(page)).toBe(false);
    await reload(other);
    await expect(chooser(other)).toHaveAttribute("value", "aim/sine");
    expect(await savedSpeeds(other)).toEqual({ "Sine, second version": 141 });
  });
}

const refusals = {
  full: () => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(String(count), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  forbidden: () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  },
};

for (const [fault, refuse] of Object.entries(refusals)) {
  test(`storage that is ${fault} is reported once, and the open page still keeps its work`, async ({
    page,
  }) => {
    await page.addInitScript(refuse);
    await open(page);
    await setSpeed(page, 141);
    await expect(notice(page)).toContainText("storage is full or turned off");
    await button(page, "Dismiss").click();
    await choose(page, "circle");
    await setSpeed(page, 142);
    await choose(page, "sine");
    await expectSpeed(page, 141);
    await expect(notice(page)).toBeEmpty();
    await saveAs(page, "Boss");
    await expect(notice(page)).toContainText("storage is full or turned off");
  });
}

test("edits that will not open are set aside, and damaged records are passed over", async ({ page }) => {
  await open(page);
  const state = { ...(await ask(page, "getState")), preset: "circle", version: 99 };
  await page.evaluate((state) => {
    localStorage.setItem("leadshot.2.draft.aim/circle", JSON.stringify({ state, edited: true }));
    for (const key of ["draft.aim/wind", "scene.x", "last.any"])
      localStorage.setItem(`leadshot.2.${key}`, "{");
    localStorage.setItem("leadshot.2.scene.y", "7");
  }, state);
  await choose(page, "circle");
  await expect(notice(page)).toContainText("newer Leadshot");
  await setSpeed(page, 141);
  await choose(page, "wind");
  await openGallery(page, "saved");
  await expect(page.locator(".cards")).toContainText("Nothing is saved yet");
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"version":99');
});

test("work stored by version 1 opens whole, once, and its keys are left alone", async ({ page }) => {
  const old = JSON.parse(readFileSync("tests/fixtures/storage/version-1.json", "utf8"));
  const expectState = async (store, scene) => {
    const state = upToDate(store[`leadshot.1.state.${scene}`]);
    await expect.poll(() => ask(page, "getState")).toMatchObject(state);
  };
  await page.goto("./embed.html");
  await page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, old);
  await open(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  // This tab's own work comes first, and another tab's version of that preset is kept too.
  await expectState(old.session, "aim");
  await choose(page, "circle");
  await expectState(old.local, "aim");
  await button(page, "Reset").click();
  for (const scene of ["missile", "collide", "pilots"]) {
    await chooseScene(page, scene);
    await expectState(old.session, scene);
  }
  await reload(page);
  await openGallery(page, "aim");
  await expect(card(page, "circle")).not.toContainText("Edited");
  await button(page, "Saved").click();
  await expect(savedNames(page)).toHaveText(["Circle, earlier work"]);
  await expect(notice(page)).toBeEmpty();
  expect(
    await page.evaluate(() => ({ local: { ...localStorage }, session: { ...sessionStorage } })),
  ).toMatchObject(old);
});
