// Publishes the declarations that `leadshot/embed` reaches, and none of the element's other insides.

import { appendFile, copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

const IMPORT = /(?<=from "|import "|import\(")[^"]+/g;

// The compiler does not copy a file that is already declarations.
await copyFile("www/jsx.d.ts", "target/embed-types/jsx.d.ts");
await appendFile("target/embed-types/embed-module.d.ts", 'import "./jsx";\n');

// A set's loop also visits what is added on the way.
const modules = new Set(["embed-module"]);
for (const module of modules) {
  const text = await readFile(`target/embed-types/${module}.d.ts`, "utf8");
  const published = text.replace(IMPORT, (name) => {
    if (!/^\.[./]*[\w/-]+$/.test(name)) throw new Error(`The public types of ${module} refer to "${name}".`);
    modules.add(join(dirname(module), name));
    // Node's way of resolving modules needs the extension.
    return `${name}.js`;
  });
  const file = `pkg/embed-types/${module}.d.ts`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, published);
}
