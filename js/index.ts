export * from "./aim.js";
export * from "./collide.js";
export * from "./error.js";
export * from "./init.js";
export * from "./missile.js";
export * from "./path.js";
export * from "./vector.js";
