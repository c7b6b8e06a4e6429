// The build writes this module for each entry.
declare module "#own-wasm" {
  /** Where the entry's wasm is, in the form that Vite, webpack and Parcel recognise, and copy the file for. */
  export function address(): URL;
  /** The same wasm in base64. */
  export function inline(): Promise<{ default: string }>;
}
