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

/** As the browser's own Duplicate does, it copies the session's storage. */
async function duplicate(page) {
  const [twin] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open("./"))]);
  await started(twin);
  return twin;
}

/** The speed that each saved scene opens with, by its name. */
async function savedSpeeds(page) {
  await openGallery(page, "saved");
  const names = await savedNames(page).allTextContents();
  await page.keyboard.press("Escape");
  const speeds = {};
  for (const name of names) {
    await openSaved(page, name);
    speeds[name] = await speed(page);
  }
  return speeds;
}

async function openLink(page, speed) {
  await open(page);
  const state = await ask(page, "getState");
  const text = JSON.stringify({ ...state, params: { ...state.params, speed } });
  await page.goto(`./#state=${encodeURIComponent(text)}`);
  await expect(chooser(page)).toContainText("from a link");
}

async function saveBoss(page, speed) {
  await open(page);
  await setSpeed(page, speed);
  await saveAs(page, "Boss");
}

for (const [what, begin] of Object.entries({ "a link": openLink, "a saved scene": saveBoss })) {
  test(`a tab with ${what} and its duplicate each keep their own edits`, async ({ page }) => {
    await begin(page, 140);
    const twin = await duplicate(page);
    await setSpeed(page, 141);
    await page.goto("about:blank");
    await setSpeed(twin, 142);
    await reload(twin);
    expect(Object.values(await savedSpeeds(twin)).sort()).toEqual([141, 142]);
  });

  test(`Reset takes ${what} back to how it came, after a reload too, and can be undone`, async ({ page }) => {
    await begin(page, 140);
    for (const between of [() => {}, () => setSpeed(page, 141), () => reload(page)]) {
      await between();
      await button(page, "Reset").click();
      await expectSpeed(page, 140);
      await expect(chooser(page).locator(".edited")).toBeHidden();
    }
    await setSpeed(page, 142);
    await ask(page, "reset");
    await expectSpeed(page, 140);
    await button(page, "Undo").click();
    await expectSpeed(page, 142);
  });
}

test("an edit back to what a scene was before another tab saved it is still an edit", async ({ page }) => {
  await saveBoss(page, 140);
  await setSpeed(page, 141);
  await reload(page);
  const twin = await duplicate(page);
  await saveAs(twin, "Boss");
  await twin.close();
  await setSpeed(page, 140);
  await choose(page, "circle");
  expect(await savedSpeeds(page)).toEqual({ Boss: 140 });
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
