// An author's page, served on loopback with the embed's files, and with whatever quirks a test asks for.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test as base } from "@playwright/test";
import { BUILT } from "../../scripts/lib/built.js";

export const SCRIPT = '<script src="leadshot-embed.js"></script>';

export const test = base.extend({
  /** `host(body, quirks)` starts a server, and gives its address and the paths that it was asked for. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const servers = [];
    await use(async (body, { headers = {}, missing = [], alter = (_url, content) => content } = {}) => {
      const asked = [];
      const server = createServer(async (request, response) => {
        const name = new URL(request.url, "http://127.0.0.1").pathname.replace("/blog/", "");
        asked.push(name);
        const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title><body>${body}`;
        const content = name === "" ? page : await readFile(`${BUILT}dist/${name}`).catch(() => undefined);
        // The wasm always goes out with the wrong type.
        const type =
          name === "" || name.endsWith(".html")
            ? "text/html"
            : name.endsWith(".js")
              ? "text/javascript"
              : "text/plain";
        if (!content || missing.includes(name)) response.writeHead(404).end();
        else response.writeHead(200, { "content-type": type, ...headers }).end(alter(request.url, content));
      });
      servers.push(server);
      await once(server.listen(0, "127.0.0.1"), "listening");
      return { url: `http://127.0.0.1:${server.address().port}/blog/`, asked };
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

export const figure = (page, index = 0) => page.locator("leadshot-figure").nth(index);

/** Calls a method of the first figure. A rejection comes back as `{ error }`, and a file as its text. */
export function ask(page, method, ...inputs) {
  return figure(page).evaluate(
    (element, [method, inputs]) =>
      element[method](...inputs).then(
        (result) => (result instanceof Blob ? result.text() : result),
        (error) => ({ error: error.message }),
      ),
    [method, inputs],
  );
}

/** Opens a page with one figure, and starts it. */
export async function visit(page, host, attributes) {
  await page.goto((await host(`${SCRIPT}<leadshot-figure ${attributes}></leadshot-figure>`)).url);
  await figure(page).evaluate((element) => element.ready);
}
