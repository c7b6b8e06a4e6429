// No tab writes over another's work.

import { expect } from "@playwright/test";
import { button, choose, chooser, open, reload, started, test } from "./figure";
import { ask } from "./host";
import {
  expectSpeed,
  newTab,
  openLink,
  openSaved,
  saveAs,
  saveBoss,
  savedSpeeds,
  setSpeed,
  speed,
} from "./saved-work";

test.use({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" });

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
