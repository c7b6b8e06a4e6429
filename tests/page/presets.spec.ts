// The one walk over every preset. Each place that shows presets is opened once, and checks each as it goes by.

import { expect, mergeTests } from "@playwright/test";
import { IS_QUICK } from "../../scripts/lib/built.js";
import { catalogue, test as figureTest, open, watchFaults } from "./figure";
import { test as hostTest } from "./host";
import { embedPage, laptop, phone, post, runningFigure } from "./preset-places";
import { SCENES } from "./scenes";

const test = mergeTests(figureTest, hostTest);
const LAPTOP = { viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" };
const PHONE = { ...LAPTOP, viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

test.use(LAPTOP);

for (const scene of SCENES) {
  test(`every ${scene} preset has a card, fits, gives a result and can be embedded`, async ({
    page,
    browser,
    baseURL,
    host,
  }) => {
    test.setTimeout(300_000);
    await open(page);
    const scenes = await catalogue(page);
    expect(scenes.map(({ name }) => name)).toEqual(SCENES);
    const { presets } = scenes.find(({ name }) => name === scene);

    const others = await Promise.all(
      [PHONE, LAPTOP, LAPTOP, LAPTOP].map((options) => browser.newPage(options)),
    );
    const faults = others.slice(0, 2).map((other) => watchFaults(other, baseURL));
    const checks = [
      await laptop(page, scene, presets),
      await phone(others[0], scene, presets),
      await embedPage(others[1], scene, presets),
    ];
    // The quick build has no download for each scene.
    if (!IS_QUICK) checks.push(post(others[2], scene, host), await runningFigure(others[3], scene, host));
    for (const { name } of presets) {
      await test.step(name, () => Promise.all(checks.map((check) => check(name))));
    }
    expect(faults.flat()).toEqual([]);
    for (const other of others) await other.close();
  });
}
