export * from "./aim.js";
export * from "./batch.js";
export * from "./entry-common.js";
export * from "./path.js";
export * from "./tracker.js";
