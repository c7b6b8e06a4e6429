// A canvas is sharp only if it has one pixel for each device pixel that it covers.

import { chromium, expect } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { frames } from "./figure";
import { figure, SCRIPT, test } from "./host";

const sizes = (canvas) =>
  new Promise((resolve) => {
    const report = ([{ devicePixelContentBoxSize }]) => {
      const [{ inlineSize, blockSize }] = devicePixelContentBoxSize;
      resolve({ shown: [inlineSize, blockSize], stored: [canvas.width, canvas.height] });
    };
    new ResizeObserver(report).observe(canvas, { box: "device-pixel-content-box" });
  });

for (const ratio of [1, 1.1, 1.25, 1.5, 2.625]) {
  test(`canvases match the screen's pixels at a ratio of ${ratio}, also in a browser that does not report them`, async ({
    host,
  }) => {
    // An emulated ratio changes `devicePixelRatio` and not the pixels, so this browser really has it.
    const options = launchOptions();
    const browser = await chromium.launch({
      ...options,
      args: [...options.args, `--force-device-scale-factor=${ratio}`],
    });
    const { url } = await host(`${SCRIPT}<leadshot-figure autoplay="false"></leadshot-figure>`);
    for (const reports of [true, false]) {
      const page = await browser.newPage({ viewport: null });
      await page.goto(url);
      await figure(page).evaluate((element) => element.ready);
      expect(await page.evaluate(() => devicePixelRatio)).toBeCloseTo(ratio);
      for (const [left, width, height] of [
        [0, 601, 301],
        [0.3, 500.5, 250.7],
        [7.7, 433.3, 222.2],
        [3.1, 555.9, 199.5],
      ]) {
        await figure(page).evaluate(
          (element, [style, reports]) => {
            const { prototype } = ResizeObserverEntry;
            window.reported ??= Object.getOwnPropertyDescriptor(prototype, "devicePixelContentBoxSize");
            if (!reports) delete prototype.devicePixelContentBoxSize;
            element.style.cssText = style;
          },
          [`margin: ${left}px; width: ${width}px; --leadshot-stage-height: ${height}px`, reports],
        );
        await frames(page);
        await frames(page);
        await page.evaluate(
          () =>
            Object.defineProperty(
              ResizeObserverEntry.prototype,
              "devicePixelContentBoxSize",
              window.reported,
            ) && 0,
        );
        for (const canvas of await page.locator("canvas").all()) {
          const { shown, stored } = await canvas.evaluate(sizes);
          expect(stored, `${width} wide, reported: ${reports}`).toEqual(shown);
        }
      }
    }
    await browser.close();
  });
}
