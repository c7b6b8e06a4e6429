import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  button,
  card,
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
import { upToDate } from "./stored";

test.use({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" });

const speed = async (page) => (await ask(page, "getParams")).speed;
const setSpeed = (page, speed) => ask(page, "setParams", { speed });
const expectSpeed = (page, value) => expect.poll(() => speed(page)).toBe(value);
const savedNames = (page) => page.locator(".card b");

async function giveName(page, name) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
}

async function saveAs(page, name) {
  await button(page, "Save").click();
  await giveName(page, name);
}

async function openSaved(page, name) {
  await openGallery(page, "saved");
  await page.locator(".card", { has: page.getByText(name, { exact: true }) }).click();
  await expect(chooser(page)).toContainText(name);
}

async function newTab(context) {
  const tab = await context.newPage();
  await open(tab);
  return tab;
}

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
  await button(page, "Reset").click();
  await reload(page);
  await chooser(page).click();
  await button(page, "Revert Boss").click();
  await expectSpeed(page, 142);
  await choose(page, "circle");
  await saveAs(page, "Boss");
  await chooser(page).click();
  await expect(savedNames(page)).toHaveText(["Boss 2", "Boss"]);
});

for (const [when, opensFirst] of [
  ["before", true],
  ["after", false],
]) {
  test(`a second tab, opened ${when} the first one's edit, keeps its own version of a preset`, async ({
    page,
    context,
  }) => {
    await open(page);
    const early = opensFirst && (await newTab(context));
    await setSpeed(page, 141);
    await reload(page);
    const other = early || (await newTab(context));
    await setSpeed(other, 142);
    await reload(other);
    await reload(page);
    expect([await speed(page), await speed(other)]).toEqual([141, 142]);
    for (const tab of [page, other]) await tab.close();
    const later = await newTab(context);
    await choose(later, "sine");
    const first = await speed(later);
    await openSaved(later, "Sine, second version");
    expect([first, await speed(later)].sort()).toEqual([141, 142]);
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
