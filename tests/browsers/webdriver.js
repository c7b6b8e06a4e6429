// Firefox and WebKit through their own WebDriver servers. Playwright needs builds of its own of both.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const firefox = JSON.parse(readFileSync(new URL("../../webdriver.json", import.meta.url)))[
  "moz:firefoxOptions"
];

export const BROWSERS = {
  Firefox: {
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { ...firefox, args: ["-headless"] } },
  },
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver"],
    capabilities: {},
    skip: process.platform !== "linux",
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launch(context, { command: [program, ...inputs], capabilities }) {
  const port = await freePort();
  const driver = spawn(program, [...inputs, `--port=${port}`, "--host=127.0.0.1"], {
    detached: true,
    stdio: "ignore",
  });
  let base = `http://127.0.0.1:${port}`;
  async function send(method, path, body) {
    const { value } = await (
      await fetch(base + path, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  context.after(() => send("DELETE", "").finally(() => process.kill(-driver.pid)));
  await expect(() => send("GET", "/status")).toPass({ timeout: 20_000 });
  base += `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  await send("POST", "/window/rect", { width: 1300, height: 950 });

  /** Calls `action` in the page, with a function that finds an element there or in the first figure. */
  const run = (action, ...args) => {
    const find = `(query) => document.querySelector(query) ?? document.querySelector("leadshot-figure").shadowRoot.querySelector(query)`;
    const script = `const done = [...arguments].at(-1);
      (async () => (${action})(${find}, ...arguments))().then((value) => done(value ?? null), (error) => done({ error: String(error) }));`;
    return send("POST", "/execute/async", { script, args });
  };
  return {
    run,
    goto: (url) => send("POST", "/url", { url }),
    /** A click, or with a distance a drag. */
    async press(query, dx = 0, dy = 0) {
      const box = await run((find, query) => find(query).getBoundingClientRect().toJSON(), query);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      const moves = dx || dy ? [{ type: "pointerMove", x: x + dx, y: y + dy, duration: 100 }] : [];
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        ...moves,
        { type: "pointerUp", button: 0 },
      ];
      await send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async type(text) {
      const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      await send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
  };
}
