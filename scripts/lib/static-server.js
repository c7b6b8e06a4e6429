// Serves a folder on loopback for tests, under a sub-path as a blog's host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";

const PREFIX = "/some/sub-path/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {string} folder
 * @param {Record<string, string>} [types] MIME types by extension, in place of the right ones.
 * @returns {Promise<{ url: string, close(): void }>}
 */
export async function serve(folder, types = {}) {
  const root = resolve(folder);
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "", "http://127.0.0.1").pathname);
      const file = join(root, path.slice(PREFIX.length), path.endsWith("/") ? "index.html" : "");
      if (!path.startsWith(PREFIX) || !file.startsWith(root + sep)) throw new Error("outside the site");
      const body = await readFile(file);
      const type = types[extname(file)] ?? TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${PREFIX}`, close: () => server.close().closeAllConnections() };
}
