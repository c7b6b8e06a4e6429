// The playground's main flows, in the browsers that tests/page does not use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { serve } from "../../scripts/lib/static-server.js";
import { BROWSERS, launch } from "./webdriver.js";

const ENTER = "\uE007";

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays, drags, types, shares, saves and exports`, { skip: browser.skip }, async (context) => {
    const { url, close } = await serve(".");
    context.after(close);
    const { run, goto, press, type } = await launch(context, browser);
    const until = (action, ...inputs) =>
      expect.poll(() => run(action, ...inputs).catch(String), { timeout: 20_000 });
    const ask = (method, ...inputs) =>
      run((find, method, inputs) => find("leadshot-figure")[method](...inputs), method, inputs);
    const plays = () => until((find) => Number.parseFloat(find(".clock").textContent) > 0.1).toBe(true);

    await goto(`${url}dist/`);
    for (const scene of ["missile", "collide", "pilots", "aim"]) {
      await until((find) => find(".chooser").disabled).toBe(false);
      await press(`.scenes [value="${scene}"]`);
      await until(async (find) => (await find("leadshot-figure").getState()).scene).toBe(scene);
      await plays();
    }
    const hues = await run((find) => {
      const canvas = find(".stage canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return [0, 2].map((at) =>
        data.some((value, index) => index % 4 === at && value > data[index + 2 - 2 * at] + 120),
      );
    });
    assert.deepEqual(hues, [true, true], "the stage has red and blue");

    await ask("pause");
    const before = await ask("getParams");
    await press('[data-handle="shooter"]', 60, -30);
    await until(async (find) => (await find("leadshot-figure").getParams()).shooter).not.toEqual(
      before.shooter,
    );
    await run(
      (find) =>
        [find('.control input[type="text"]').focus(), find('.control input[type="text"]').select()].length,
    );
    await type(`77+t${ENTER}`);
    await until(async (find) => (await find("leadshot-figure").getParams()).x).toBe("77+t");

    await press("button.share");
    await press("#share button");
    await until((find) => find(".notice p").textContent).toBe("Copied.");
    const sizeOf = (format) =>
      run(
        async (find, format) => (await find("leadshot-figure").export(format, { seconds: 0.2 })).size,
        format,
      );
    const sizes = [await sizeOf("png"), await sizeOf("svg"), await sizeOf("csv")];
    if (name === "WebKit") {
      // Debian's WebKitGTK crashes at any use of this class, even to ask what it supports.
      await run(() => delete globalThis.VideoEncoder);
      await assert.rejects(sizeOf("webm"), /this browser cannot encode WebM/);
    } else sizes.push(await sizeOf("webm"));
    assert.ok(Math.min(...sizes) > 2000, String(sizes));

    const [link, result] = [
      await run(async (find) => (await find("leadshot-figure").export("link")).text()),
      await ask("getResult"),
    ];
    for (const address of [`dist/embed.html#state=${link}`, "dist/"]) {
      await goto(url + address);
      await until((find) => find("leadshot-figure").getResult()).toEqual(result);
    }

    const time = await run(async (_, address) => {
      const { aim, init } = await import(address);
      await init();
      return aim({
        shooter: { position: [0, 0] },
        target: { kind: "linear", position: [400, 0], velocity: [0, 60] },
        shot: { speed: 100 },
      }).time;
    }, `${url}pkg/leadshot.js`);
    assert.equal(time, 5);

    await ask("load", "aim", "your-code");
    const outcome = (code) =>
      run(async (find, code) => {
        await find("leadshot-figure").setParams({ code });
        return find("leadshot-figure")
          .run()
          .then(({ values }) => values.refusals, String);
      }, code);
    assert.equal(await outcome("function aim() { return null }"), 250);
    assert.match(await outcome("\nfunction aim( {{"), /Line 2/);
    assert.match(await outcome("function aim() {\n\n throw Error(origin) }"), /Line 3: Error: null/);
    assert.match(await outcome("function aim() { for (;;); }"), /was stopped/);
  });
}
