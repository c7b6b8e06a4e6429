/** Names this build. Every wasm of it ends with these characters: see `scripts/lib/stamp.js`. */
declare const BUILD_STAMP: string;
