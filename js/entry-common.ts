// What every entry exports.

export * from "./error.js";
export * from "./init.js";
export type * from "./types.generated.js";
export type * from "./vector.js";
