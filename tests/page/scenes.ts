export const SCENES = ["aim", "missile", "collide", "pilots"];
/** The presets whose download is not named after their scene, some as `scene/preset`. The whole has no name. */
export const OTHER_DOWNLOADS = {
  tower: "weapons",
  lob: "weapons",
  rifle: "weapons",
  mouse: "weapons",
  cover: "cover",
  crowd: "crowd",
  "pilots/space": "space",
  hangar: "space",
  "two-tabs": "",
  "your-code": "",
};

/** A scene whose link is far over 2,000 characters, however well it is packed. */
export function longFlight(state) {
  let seed = 1;
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed % 600) - 300;
  };
  return { ...state, recording: Array.from({ length: 2000 }, (_, index) => [index / 40, 0, next(), next()]) };
}
