// The build writes this module: the text of the classic script and its parts, and the wasm in base64.

export const script: string;
export const wasm: string;
