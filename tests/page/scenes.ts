/** A scene whose link is far over 2,000 characters, however well it is packed. */
export function longFlight(state) {
  let seed = 1;
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed % 600) - 300;
  };
  return { ...state, recording: Array.from({ length: 2000 }, (_, index) => [index / 40, 0, next(), next()]) };
}
