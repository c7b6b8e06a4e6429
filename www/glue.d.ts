// The build wraps wasm-bindgen's glue in a function, so that each wasm on a page can have a copy.
declare module "#glue" {
  export default function createGlue(): typeof import("#engine");
}
