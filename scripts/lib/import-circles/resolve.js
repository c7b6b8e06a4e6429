// Follows a path through imports and re-exports to the module that defines what it names.

/**
 * @typedef {import("./modules.js").Module} Module
 * @typedef {{ module: Module, item?: string }} Target An item of a module, or else the module itself.
 * @typedef {import("./outline.js").Import[]} Trail The imports being followed, which must not be entered again.
 */

/**
 * What a path means in a module: nothing if it is of another crate, and several things if namespaces or
 * features share its name. A path into an item, such as `Type::new`, means that item.
 * @param {Module} module
 * @param {string[]} path
 * @param {Trail} trail
 * @returns {Target[]}
 */
export function resolve(module, [first = "", ...rest], trail = []) {
  let targets = lookUp(module, first, trail);
  for (const name of rest) {
    // Where a function and a module share a name, only the module can have `::` after it.
    const modules = targets.filter((target) => !target.item);
    if (modules.length === 0) break;
    targets = modules.flatMap(({ module }) => {
      const found = lookUp(module, name, trail);
      // The crate compiles, so a name that is not written out in its module comes from a macro there.
      return found.length > 0 ? found : [{ module, item: name }];
    });
  }
  return targets;
}

/**
 * @param {Module} module
 * @param {string} name
 * @param {Trail} trail
 * @returns {Target[]}
 */
function lookUp(module, name, trail) {
  const { parent, children, outline } = module;
  if (name === "self") return [{ module }];
  if (name === "super") return parent ? [{ module: parent }] : [];
  if (name === "crate") return parent ? lookUp(parent, name, trail) : [{ module }];

  /** @param {string} name */
  const importsOf = (name) => outline.imports.filter((it) => it.name === name && !trail.includes(it));
  const named = [
    ...(outline.definitions.has(name) ? [{ module, item: name }] : []),
    ...children.filter((child) => child.name === name).map((module) => ({ module })),
    ...importsOf(name.replace("!", "")).flatMap((it) => resolve(module, it.path, [...trail, it])),
  ];
  if (named.length > 0) return named;

  return importsOf("*").flatMap((glob) =>
    resolve(module, glob.path, [...trail, glob])
      .filter((target) => !target.item)
      .flatMap((target) => lookUp(target.module, name, [...trail, glob])),
  );
}
