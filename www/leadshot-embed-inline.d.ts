// The build writes this module: the classic script's text, and the wasm in base64.

export const script: string;
export const wasm: string;
