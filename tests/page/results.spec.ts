// What a figure tells its page, and what it exports.

import { expect } from "@playwright/test";
import { button, clock, sentence } from "./figure";
import { ask, figure, SCRIPT, test, visit } from "./host";

const FAR_DOWN = 'style="margin-top:5000px"';

test("the result event waits for the map, off-screen and paused", async ({ page, host }) => {
  await visit(page, host, `preset="straight" autoplay="false" ${FAR_DOWN}`);
  await figure(page).evaluate((element) => {
    window.heard = [];
    element.addEventListener("result", ({ detail }) => window.heard.push(detail));
  });
  const last = () => page.evaluate(() => window.heard.at(-1));
  await ask(page, "setParams", { shooter: [0, 0], position: [400, 0], velocity: [0, 60], speed: 100 });
  await expect.poll(async () => (await last())?.values.time).toBeCloseTo(5, 9);
  await ask(page, "load", "aim", "map");
  await expect.poll(async () => (await last()).values.mapSlowest, { timeout: 20_000 }).toBeGreaterThan(0);
  expect(await last()).toEqual(await ask(page, "getResult"));
  expect(await page.evaluate(() => JSON.stringify(window.heard))).not.toContain("Filling");
});

test("an export waits for a long seek, off-screen", async ({ page, host }) => {
  await visit(page, host, `scene="pilots" preset="ring" params='{"ships":40}' ${FAR_DOWN}`);
  await ask(page, "seek", 25);
  expect(await ask(page, "export", "svg")).toMatch(/<title>[^<]*40 of 40|<title>[^<]*[Aa]ll 40/);
  expect((await ask(page, "getResult")).values).toMatchObject({ arrived: 40, collisions: 0 });
});

test("calls and attributes take effect in order", async ({ page, host }) => {
  await visit(page, host, `params='{"speed":222}'`);
  const speeds = await figure(page).evaluate(async (element) => {
    const attribute = (speed) => element.setAttribute("params", JSON.stringify({ speed }));
    const speeds = [];
    for (const speed of [222, 111]) {
      element.setParams({ speed: 333 });
      speeds.push(element.getParams());
      attribute(speed);
      speeds.push(element.getParams());
    }
    attribute(50);
    element.setParams({ speed: 444 });
    speeds.push(element.getParams());
    element.setAttribute("preset", "race");
    element.removeAttribute("params");
    element.setAttribute("scene", "missile");
    return [(await Promise.all(speeds)).map(({ speed }) => speed), (await element.getState()).preset];
  });
  expect(speeds).toEqual([[333, 222, 333, 111, 444], "race"]);
});

test("each attribute does what it says, or says why not", async ({ page, host }) => {
  const labels = JSON.stringify({ Intercept: "Smart", Guidance: "Brain" });
  await visit(page, host, `scene="missile" preset="race" hide="hint, legend" labels='${labels}'`);
  const set = (name, value) =>
    figure(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  for (const part of [".hint", ".legend"]) await expect(page.locator(part)).toBeHidden();
  await expect(page.locator(".tables")).toContainText("Smart");
  await set("autoplay", "false");
  await expect(button(page, "Play")).toBeVisible();
  await set("preset", "chase");
  await expect(page.locator("option", { hasText: "Smart" })).toHaveCount(1);
  await visit(page, host, 'preset="infinity" plots="2" controls="shooter"');
  await expect(page.locator(".failure")).toContainText("this scene has 1");
  await expect(page.locator(".control input")).toHaveCount(2);
  await set("plots", "1");
  await expect(page.locator(".failure")).toBeEmpty();
  await set("controls", "velocity");
  await expect(page.locator(".failure")).toContainText('controls "velocity" has no use');
});

test("the iframe page keeps a formula's plus, however the address was written", async ({ page }) => {
  const params = '{"x":"90 + 2 cos(t)"}';
  for (const query of [
    `params=${params}`,
    `params=${encodeURI(params)}`,
    `params=${encodeURIComponent(params)}`,
    new URLSearchParams({ params }),
  ]) {
    await page.goto(`./embed.html?${query}`);
    expect((await ask(page, "getParams")).x, String(query)).toBe("90 + 2 cos(t)");
  }
  await page.goto("./embed.html?params=%7B%22x%22%3A%2290+t%22%7D");
  await expect(page.getByText("write %2B for plus")).toBeVisible();
});

test("exports keep the legend, the names, the styling and the moment", async ({ page, host }) => {
  await visit(page, host, 'scene="missile" preset="race" autoplay="false" style="--leadshot-paper:ivory"');
  await ask(page, "seek", 1.5);
  expect(await ask(page, "export", "svg")).toMatch(/>Target<\/text>[\s\S]*>Intercept<\/text>/);
  const csv = await ask(page, "export", "csv");
  expect([csv.includes(',"Intercept",'), /green|blue|gold/.test(csv)]).toEqual([true, false]);
  await page.goto((await host(await ask(page, "export", "html"))).url);
  await expect(page.locator(".figure")).toHaveCSS("background-color", "rgb(255, 255, 240)");
  await expect(sentence(page)).not.toBeEmpty();
  expect(await clock(page)).toBe(1.5);
});

for (const encoder of ["with", "without"]) {
  test(`a clip has its length and its last frame, ${encoder} a VideoEncoder`, async ({ page, host }) => {
    await visit(
      page,
      host,
      `scene="collide" plots="none" autoplay="false" style="width:360px;margin-top:5000px"`,
    );
    const [duration, toLast, toFirst] = await figure(page).evaluate(async (element, encoder) => {
      if (encoder === "without") window.VideoEncoder = undefined;
      const video = document.createElement("video");
      const next = (type) => new Promise((done) => video.addEventListener(type, done, { once: true }));
      video.src = URL.createObjectURL(await element.export("webm", { seconds: 1 }));
      await next("loadeddata");
      video.currentTime = 0.99;
      await next("seeked");
      const pixels = (picture) => {
        const context = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext("2d");
        context.drawImage(picture, 0, 0);
        return context.getImageData(0, 0, video.videoWidth, video.videoHeight).data;
      };
      const differing = async (time) => {
        await element.seek(time);
        const still = pixels(await createImageBitmap(await element.export("png")));
        return pixels(video).filter((value, index) => Math.abs(value - still[index]) > 90).length;
      };
      return [video.duration, await differing(29 / 30), await differing(0)];
    }, encoder);
    expect(duration).toBe(1);
    expect(toLast).toBeLessThan(toFirst / 10);
  });
}

test("ten seconds of pointer movement make a short link", async ({ page, host }) => {
  await page.clock.install();
  await page.goto(
    (await host(`${SCRIPT}<leadshot-figure scene="missile" preset="chase"></leadshot-figure>`)).url,
  );
  await ask(page, "play");
  await expect.poll(() => clock(page)).toBeGreaterThan(0);
  await page.locator(".field").evaluate(async (field) => {
    let frame = 0;
    const move = () => {
      const time = frame++ / 60;
      const [clientX, clientY] = [400 + 250 * Math.sin(1.3 * time), 200 + 120 * Math.cos(2.1 * time)].map(
        Math.round,
      );
      field.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
      if (frame < 600) requestAnimationFrame(move);
    };
    move();
  });
  await page.clock.runFor(10_000);
  await ask(page, "pause");
  const [{ recording }, link] = [await ask(page, "getState"), await ask(page, "export", "link")];
  expect(recording.length).toBeGreaterThan(500);
  expect(link.length).toBeLessThan(1000);
  await ask(page, "setState", link);
  expect((await ask(page, "getState")).recording).toEqual(recording);
});
