// The build writes this module: the library's wasm in base64.
declare module "#inline-wasm" {
  const base64: string;
  export default base64;
}
