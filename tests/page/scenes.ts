export const SCENES = ["aim", "missile", "collide", "pilots"];
/** The aim presets that have a download of their own, and the presets that only the whole wasm holds. */
export const WEAPONS = ["tower", "lob", "rifle", "mouse"];
export const WHOLE_ONLY = ["two-tabs", "your-code", "cover"];

/** A scene whose link is far over 2,000 characters, however well it is packed. */
export function longFlight(state) {
  let seed = 1;
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed % 600) - 300;
  };
  return { ...state, recording: Array.from({ length: 2000 }, (_, index) => [index / 40, 0, next(), next()]) };
}
