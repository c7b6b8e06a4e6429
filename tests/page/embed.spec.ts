import { expect } from "@playwright/test";
import { button, clock, frames, framesRequested, handle, pixels, sentence, spot } from "./figure";
import { ask, figure, SCRIPT, test, visit } from "./host";

test.use({ viewport: { width: 1000, height: 800 } });

const PLAIN = '<leadshot-figure scene="aim" preset="infinity"><p>A turret.</p></leadshot-figure>';

test("two lines give a running figure, which leaves the address and storage alone", async ({
  page,
  host,
}) => {
  const { url } = await host(SCRIPT + PLAIN);
  await page.goto(url);
  await expect.poll(() => clock(page)).toBeGreaterThan(0.1);
  await expect(page.getByText("A turret.")).toBeHidden();
  await button(page, "Next step").click();
  expect(await page.evaluate(() => [location.href, localStorage.length, sessionStorage.length])).toEqual([
    url,
    0,
    0,
  ]);
});

test("attributes choose the values, the parts and the words", async ({ page, host }) => {
  await visit(
    page,
    host,
    `scene="aim" preset="straight" params='{"position":[300,-150],"velocity":[0,0],"speed":100}' controls="speed horizon"
     plots="2" hide="note tables" caption="<b>Still</b>" labels='{"Target":"Duck","Shot speed":"<i>Pace","hint":"Go"}'
     theme="dark" autoplay="false"`,
  );
  await expect(sentence(page)).toContainText("Hits after 3.00 s");
  await expect(page.locator(".control label")).toHaveText(["<i>Pace", "Horizon"]);
  await expect(page.locator(".legend li").first()).toHaveText("Duck");
  await expect(page.locator(".hint")).toHaveText("Go");
  await expect(page.locator(".caption")).toHaveText("<b>Still</b>");
  await expect(page.locator(".note")).toBeHidden();
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.locator(".figure")).toHaveCSS("background-color", "rgb(20, 24, 31)");
  const svg = await ask(page, "export", "svg");
  expect([svg.includes("at² + bt + c"), svg.includes("from target to front")]).toEqual([true, false]);
  await ask(page, "setParams", { speed: 150 });
  await ask(page, "reset");
  expect((await ask(page, "getParams")).speed).toBe(100);
});

test("y can point down", async ({ page, host }) => {
  await visit(page, host, 'preset="straight" autoplay="false"');
  const turretIsLower = async () =>
    (await spot(handle(page, "shooter")))[1] > (await spot(handle(page, "position")))[1];
  expect(await turretIsLower()).toBe(true);
  await figure(page).evaluate((element) => element.setAttribute("y-axis", "down"));
  await expect.poll(turretIsLower).toBe(false);
});

test("variables restyle it, and the host's styles do not reach in", async ({ page, host }) => {
  await visit(page, host, 'autoplay="false"');
  await frames(page);
  const [picture, box] = [await pixels(page), await sentence(page).boundingBox()];
  const hostile = `:root { --red: lime; --paper: black } div, p, canvas, button { display: none !important }
    * { font: 40px/3 serif; color: lime; letter-spacing: 9px; text-transform: uppercase; white-space: pre }`;
  await page.addStyleTag({ content: hostile });
  await ask(page, "seek", 0);
  await frames(page);
  expect([await pixels(page), await sentence(page).boundingBox()]).toEqual([picture, box]);
  await page.addStyleTag({ content: "leadshot-figure { --leadshot-red: rebeccapurple }" });
  await expect.poll(() => pixels(page)).not.toBe(picture);
});

test("a script drives it and hears from it", async ({ page, host }) => {
  await page.goto((await host(SCRIPT)).url);
  const heard = await page.evaluate(async () => {
    const element = Object.assign(document.createElement("leadshot-figure"), { heard: [] });
    element.setAttribute("autoplay", "false");
    for (const type of ["ready", "change", "hit", "error"]) {
      element.addEventListener(type, (event) => element.heard.push([type, event.detail]));
    }
    document.body.append(element);
    await element.setParams({ x: "180", y: "90" });
    await element.setParams({ speed: "fast" }).catch(() => {});
    await element.seek(2.4);
    await element.play();
    await new Promise((done) => element.addEventListener("hit", done));
    await element.pause();
    return element.heard;
  });
  expect(heard.map(([type]) => type)).toEqual(["change", "ready", "change", "error", "hit"]);
  expect(heard[2][1]).toMatchObject({
    scene: "aim",
    params: { x: "180" },
    sentence: expect.stringContaining("2.50"),
  });
  expect(heard[3][1].message).toBe('speed must be a number, got "fast"');
  expect(heard[4][1]).toEqual({ time: 2.5, point: { x: 180, y: 90 } });
});

test("twenty figures share one download, start when near, and move nothing", async ({ page, host }) => {
  const scenes = ["aim", "missile", "collide", "pilots"];
  const figures = Array.from(
    { length: 20 },
    (_, index) => `<leadshot-figure scene="${scenes[index % 4]}"></leadshot-figure>`,
  );
  const { url, asked } = await host(`${SCRIPT}<div style="height:2000px"></div>${figures.join("")}`);
  await page.setViewportSize({ width: 400, height: 800 });
  await page.goto(url);
  const height = () => page.evaluate(() => document.body.scrollHeight);
  const before = await height();
  expect(await framesRequested(page)).toBe(0);
  expect(asked).not.toContain("leadshot-embed.wasm");
  for (const index of [0, 1, 2, 3, 19]) {
    await figure(page, index).scrollIntoViewIfNeeded();
    await expect(figure(page, index).locator(".sentence")).not.toBeEmpty();
  }
  await expect(figure(page, 10).locator(".sentence")).toBeEmpty();
  expect(await height()).toBe(before);
  expect(asked.filter((name) => name.includes("wasm"))).toEqual(["leadshot-embed.wasm"]);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => framesRequested(page)).toBe(0);
});

test("removed figures give their memory back", async ({ page, host }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...inputs) => {
      const result = await instantiate(...inputs);
      window.memory = result.instance.exports.memory;
      return result;
    };
  });
  await page.goto((await host(SCRIPT)).url);
  const cycle = (times) =>
    page.evaluate(async (times) => {
      for (let left = times; left > 0; left--) {
        const element = document.body.appendChild(document.createElement("leadshot-figure"));
        await element.load("missile", "race");
        element.remove();
        // Held, so that the garbage collector cannot do the freeing.
        window.removed = [element, window.removed];
      }
      return memory.buffer.byteLength;
    }, times);
  const warm = await cycle(5);
  expect(await cycle(30)).toBe(warm);
});

for (const [name, headers] of [
  ["with CORS", { "access-control-allow-origin": "*" }],
  ["without CORS", {}],
]) {
  test(`it loads from another origin ${name}`, async ({ page, host }) => {
    const files = await host("", { headers });
    await page.goto((await host(`<script src="${files.url}leadshot-embed.js"></script>${PLAIN}`)).url);
    await expect(sentence(page)).toContainText("Hits after");
  });
}

test("a strict policy needs only wasm-unsafe-eval, and is told so", async ({ page, host }) => {
  const under = async (policy) =>
    page.goto((await host(SCRIPT + PLAIN, { headers: { "content-security-policy": policy } })).url);
  const violations = [];
  page.on("console", (message) => message.text().includes("Policy") && violations.push(message.text()));
  await under("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'");
  await expect(sentence(page)).toContainText("Hits after");
  await expect(page.locator(".figure")).toHaveCSS("display", "grid");
  expect(violations).toEqual([]);
  await under("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'");
  await expect(sentence(page)).toContainText("Hits after");
  await under("default-src 'self'");
  await expect(page.locator(".failure")).toContainText("add 'wasm-unsafe-eval'");
  await expect(page.getByText("A turret.")).toBeVisible();
});

test("without its wasm, the fallback stays and the fix is named", async ({ page, host }) => {
  await page.goto(
    (
      await host(SCRIPT + PLAIN, {
        missing: ["leadshot-embed-aim.wasm", "leadshot-embed.wasm", "leadshot-embed.wasm.js"],
      })
    ).url,
  );
  await expect(page.locator(".failure")).toContainText("Put leadshot-embed.wasm beside leadshot-embed.js");
  await expect(page.getByText("A turret.")).toBeVisible();
});

test("one figure's bad input harms no other, and can be put right", async ({ page, host }) => {
  const bad = {
    'scene="colide"': 'did you mean "collide"',
    'params="{speed: 3}"': "params must be a JSON object",
    'state="1.abc"': "cut off",
    'controls="sped"': 'did you mean "speed"',
    'y-axis="left"': "the choices are up, down",
  };
  const figures = Object.keys(bad).map((attribute) => `<leadshot-figure ${attribute}></leadshot-figure>`);
  await page.goto((await host(SCRIPT + PLAIN + figures.join(""))).url);
  for (const [index, message] of Object.values(bad).entries()) {
    await figure(page, index + 1).scrollIntoViewIfNeeded();
    await expect(figure(page, index + 1).locator(".failure")).toContainText(message);
  }
  await expect(sentence(page).first()).toContainText("Hits after");
  await figure(page, 1).evaluate((element) => element.setAttribute("scene", "collide"));
  await expect(figure(page, 1).locator(".sentence")).toContainText("They touch");
});

test("the iframe page takes attributes from its address", async ({ page, host, baseURL }) => {
  await page.goto(
    (
      await host(
        `<iframe width="900" height="680" src="${baseURL}embed.html?scene=collide&preset=tunnelling"></iframe>`,
      )
    ).url,
  );
  await expect(page.frameLocator("iframe").locator(".sentence")).toContainText("stepping sees no contact");
});

test("it has a width in parents that fit their content, and overflows none", async ({ page, host }) => {
  const parents = ["display:flex", "display:grid;place-items:center", "float:left", "display:table"];
  const boxes = parents.map((style) => `<div style="${style}"><div>${PLAIN}</div></div>`);
  await page.goto(
    (await host(`${SCRIPT}<main style="width:500px">${boxes.join('<br style="clear:both">')}</main>`)).url,
  );
  for (const [index, style] of parents.entries()) {
    expect((await figure(page, index).boundingBox()).width, style).toBe(500);
  }
});

test("a change of attribute waits for a bad one to be put right, and spares half-typed text", async ({
  page,
  host,
}) => {
  await visit(page, host, 'scene="aim" preset="straight"');
  const change = (attributes) =>
    figure(page).evaluate((element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      return element.getState();
    }, attributes);
  expect((await change({ preset: "sine", hide: "everything" })).preset).toBe("straight");
  expect((await change({ hide: "hint" })).preset).toBe("sine");
  await page.getByLabel("x(t)").fill("3 sin(");
  await change({ theme: "dark", params: '{"speed":200}' });
  await ask(page, "setParams", { horizon: 5 });
  await expect(page.getByLabel("Shot speed", { exact: true })).toHaveValue("200");
  await expect(page.getByLabel("x(t)")).toHaveValue("3 sin(");
});

test("a growing figure keeps room for its sliders", async ({ page, host }) => {
  const attributes =
    'scene="aim" controls="speed a" hide="note tables" plots="none" grow style="width:600px;margin-top:3000px"';
  await page.goto((await host(`${SCRIPT}<leadshot-figure ${attributes}></leadshot-figure>`)).url);
  const { height } = await figure(page).boundingBox();
  await figure(page).evaluate((element) => element.ready);
  expect((await figure(page).boundingBox()).height).toBe(height);
});
