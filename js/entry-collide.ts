export * from "./collide.js";
export * from "./entry-common.js";
