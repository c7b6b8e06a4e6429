import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "@playwright/test";
import { BUILT } from "../../scripts/lib/built.js";
import { writeManual } from "../../scripts/lib/manual/write.js";
import { highlight } from "../../scripts/lib/pages/highlight.js";
import { expectAccessible } from "./accessible";
import { test } from "./figure";

test.describe.configure({ timeout: 120_000 });

const built = (pattern) =>
  readdirSync(`${BUILT}dist`, { recursive: true }).filter((name) => pattern.test(name));

test("every link, anchor, picture, style and script of the site resolves", async ({ page, baseURL }) => {
  await page.goto("manual/");
  const { faults, count } = await page.evaluate(
    async ([site, names]) => {
      const fetched = new Map();
      const load = (url) => {
        const parse = async (response) =>
          response.ok &&
          new DOMParser().parseFromString(/(\/|html)$/.test(url) ? await response.text() : "", "text/html");
        if (!fetched.has(url)) fetched.set(url, fetch(url).then(parse));
        return fetched.get(url);
      };
      const presets = new Set();
      const script = Object.assign(document.createElement("script"), { src: `${site}leadshot-embed.js` });
      document.head.append(script);
      for (const scene of await (await customElements.whenDefined("leadshot-figure")).scenes()) {
        for (const { name } of scene.presets) presets.add(`scene=${scene.name}&preset=${name}`);
      }
      const faults = [];
      let count = 0;
      for (const name of names) {
        for (const node of (await load(site + name)).querySelectorAll("[href], [src]")) {
          const { href } = new URL(node.getAttribute("href") ?? node.getAttribute("src"), site + name);
          // A reader may follow a link to another host, but the page may fetch nothing from one.
          if (!href.startsWith(site) && node.localName === "a" && !href.startsWith(location.origin)) continue;
          const [url, id] = href.split("#");
          const target = href.startsWith(site) && (await load(url));
          const found =
            target &&
            (!id || (url === site ? presets.has(id) : target.getElementById(decodeURIComponent(id))));
          if (!found) faults.push(`${name}: ${href}`);
          count += 1;
        }
      }
      return { faults, count };
    },
    [baseURL, built(/\.html$/)],
  );
  expect(faults).toEqual([]);
  expect(count).toBeGreaterThan(1000);
});

test("every page of docs/ is in the contents, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("manual/");
  await page.getByText("Pages of the manual").click();
  for (const name of readdirSync("docs").filter((name) => name.endsWith(".md"))) {
    await expect(page.locator(`.folded [href="${name.replace(/md$/, "html")}"]`)).toBeVisible();
  }
  for (const name of built(/^manual.*\.html$/)) {
    await page.goto(name);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
  }
});

test("the sidebar and the phone's menu group the pages as the README does", async ({ page }) => {
  await page.goto("manual/");
  const readme = await page
    .locator("#manual ~ h3")
    .evaluateAll((headings) =>
      headings.map((heading) => [
        heading.firstChild.textContent,
        [...heading.nextElementSibling.querySelectorAll("td:first-child a")].map((link) => link.href),
      ]),
    );
  expect(readme.map(([title]) => title)).toEqual(["For game developers", "For authors", "For contributors"]);
  for (const menu of [".beside", ".folded"]) {
    const groups = await page
      .locator(`${menu} details > summary`)
      .evaluateAll((titles) =>
        titles.map((title) => [
          title.textContent,
          [...title.nextElementSibling.querySelectorAll("a")].map((link) => link.href),
        ]),
      );
    expect(groups, menu).toEqual(readme);
  }
  await page.locator(".beside").getByText("For game developers").click();
  await page.locator(".beside").getByRole("link", { name: "Changelog" }).click();
  await expect(page.locator("h1")).toHaveText("Changelog");
  // The last page of one group leads to the first of the next.
  await expect(page.locator('[rel="next"]')).toHaveAttribute("href", "embedding.html");
  await page.goto("manual/architecture.html");
  await expect(page.locator(".beside [aria-current]")).toBeInViewport();
});

for (const [name, width] of [
  ["", 1280],
  ["embedding.html", 390],
  ["performance.html", 390],
  ["files/LICENSE-MIT.html", 1280],
  ["files/examples/turret.rs.html", 1280],
]) {
  test(`manual/${name} is accessible at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 760 });
    await page.goto(`manual/${name}`);
    await expectAccessible(page);
  });
}

/** The least that a manual is made from, in a folder of the test's own. */
function repository() {
  const root = test.info().outputPath("repository");
  const write = (name, text) => {
    mkdirSync(dirname(`${root}/${name}`), { recursive: true });
    writeFileSync(`${root}/${name}`, text);
  };
  for (const name of ["README.md", "CHANGELOG.md", "examples/README.md", "docs/z.md"]) write(name, "# Z\n");
  return { root, write };
}

test("every fence of the manual has a language that is coloured, or is plain text", () => {
  const files = ["README.md", "CHANGELOG.md", "examples/README.md"];
  files.push(...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : [])));
  for (const file of files) {
    for (const [, language] of readFileSync(file, "utf8").matchAll(/^ *```(\w+)/gm)) {
      // Only code that the library has read spells this sign so.
      expect(highlight("<", language), `${file}: ${language}`).toContain("&lt;");
    }
  }
});

test("code is coloured in light and dark", async ({ page }) => {
  for (const name of ["manual/", "manual/files/examples/turret.rs.html", "guide/aiming.html"]) {
    await page.goto(name);
    const colours = new Set();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      for (const part of ["pre", ".hljs-keyword", ".hljs-number", ".hljs-comment"]) {
        colours.add(
          await page
            .locator(part)
            .first()
            .evaluate((node) => getComputedStyle(node).color),
        );
      }
    }
    expect(colours.size, name).toBe(8);
  }
});

test("fences and source files are coloured by their language, and their text stays text", async ({
  page,
}) => {
  const { root, write } = repository();
  const code = 'let a = "</code><img src=x>&lt;"; if (a < 1) $& # <b>';
  const coloured = ["js", "tsx", "rust", "rust,no_run", "rust ignore", "sh", "toml", "html", "gdscript"];
  const fences = [...coloured, "text", "", '"><b>', "constructor"];
  write("docs/z.md", fences.map((fence) => `~~~${fence}\n${code}\n~~~\n`).join("\n"));
  const files = { "a.rs": code, run: `#!/usr/bin/env bash\n${code}`, LICENSE: code };
  for (const [name, text] of Object.entries(files)) write(name, text);
  write("README.md", "[a](a.rs) [b](run) [c](LICENSE)");
  writeManual(root, `${root}/out`);
  const listings = (name) =>
    page.evaluate(
      (html) =>
        [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("pre > code")].map(
          (node) => ({
            text: node.textContent,
            tags: [...new Set([...node.querySelectorAll("*")].map((child) => child.localName))],
          }),
        ),
      readFileSync(`${root}/out/${name}.html`, "utf8"),
    );
  expect(await listings("z")).toEqual(
    fences.map((fence) => ({ text: code, tags: coloured.includes(fence) ? ["span"] : [] })),
  );
  for (const [name, text] of Object.entries(files)) {
    expect(await listings(`files/${name}`)).toEqual([{ text, tags: name === "LICENSE" ? [] : ["span"] }]);
  }
});

test("a new page needs no code, and a link to a missing file stops the build", () => {
  const { root, write } = repository();
  const table = (link) => `| Page |\n|---|\n| ${link} |\n\n`;
  write(
    "README.md",
    `# Top\n\n${table("[Not the contents](docs/new.md)")}## Manual\n\n### For A & B\n\n${table("[Last letter](docs/z.md)")}`,
  );
  write("examples/README.md", "# Examples\n\n[A game](game/)\n");
  write("examples/game/main.js", "a < b");
  write(
    "docs/new.md",
    "# New & odd\n\n## The `aim()` call, in 3D\n\n## Again\n\n## Again\n\n[Up](../README.md#top)\n",
  );
  writeManual(root, `${root}/out`);
  const html = readFileSync(`${root}/out/new.html`, "utf8");
  expect(html).toMatch(/Overview.*For A &#38; B.*Last letter.*Other pages.*Examples.*New &#38; odd/s);
  expect(html).not.toContain("Not the contents");
  for (const part of ['id="the-aim-call-in-3d"', 'id="again-1"', 'href="./#top"'])
    expect(html).toContain(part);
  expect(readFileSync(`${root}/out/files/examples/game/main.js.html`, "utf8")).toContain("a &lt; b");
  write("docs/z.md", "[Gone](gone.md)");
  expect(() => writeManual(root, `${root}/out`)).toThrow("docs/z.md links to gone.md");
});

test("no page's styles need what Safari 16.4 lacks", () => {
  const sources = readdirSync("www", { recursive: true }).filter((name) =>
    /^(?!figure).*\.(css|html)$/.test(name),
  );
  for (const name of sources) {
    const text = readFileSync(`www/${name}`, "utf8");
    expect(text, name).not.toMatch(/light-dark\(|popover/);
    expect(text.split(" user-select").length, name).toBe(text.split("-webkit-user-select").length);
  }
});
