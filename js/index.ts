export * from "./entry-aim.js";
export * from "./entry-collide.js";
export * from "./entry-missile.js";
export * from "./world.js";
