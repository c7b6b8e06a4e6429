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

    const [small, wide] = await Promise.all([PHONE, LAPTOP].map((options) => browser.newPage(options)));
    const faults = [small, wide].map((other) => watchFaults(other, baseURL));
    const checks = [
      await laptop(page, scene, presets),
      await phone(small, scene, presets),
      await embedPage(wide, scene, presets),
    ];
    const others = [small, wide];
    // The quick build has no download for each scene.
    for (const place of IS_QUICK ? [] : [post, runningFigure]) {
      const other = await browser.newPage(LAPTOP);
      others.push(other);
      checks.push(await place(other, scene, host));
    }
    for (const { name } of presets) {
      await test.step(name, () => Promise.all(checks.map((check) => check(name))));
    }
    expect(faults.flat()).toEqual([]);
    for (const other of others) await other.close();
  });
}
