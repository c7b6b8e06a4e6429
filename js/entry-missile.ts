export * from "./entry-common.js";
export * from "./missile.js";
