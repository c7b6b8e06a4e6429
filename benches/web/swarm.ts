// The swarm preset, a tick and a frame at a time.

import type {} from "../../www/figure/element";
import type { Row } from "./measure";

const WARM_TICKS = 300;
const TICKS = 300;

export async function swarmRows(): Promise<Row[]> {
  const figure = document.createElement("leadshot-figure");
  for (const [name, value] of Object.entries({ scene: "pilots", preset: "swarm", autoplay: "false" })) {
    figure.setAttribute(name, value);
  }
  document.body.append(figure);
  for (let tick = 30; tick <= WARM_TICKS; tick += 30) await figure.seek(tick / 60);
  const canvas = figure.shadowRoot?.querySelector("canvas");
  const nextFrame = () => new Promise(requestAnimationFrame);
  let [simulating, drawing] = [0, 0];
  for (let tick = WARM_TICKS + 1; tick <= WARM_TICKS + TICKS; tick++) {
    await nextFrame();
    // Frame callbacks run in the order asked for, so these two stand either side of the figure's own.
    const frameStart = nextFrame().then(() => performance.now());
    const start = performance.now();
    await figure.seek(tick / 60);
    simulating += performance.now() - start;
    await nextFrame();
    // A canvas defers its work until its pixels are needed.
    if (canvas) (await createImageBitmap(canvas)).close();
    drawing += performance.now() - (await frameStart);
  }
  const parts = `simulation ${(simulating / TICKS).toFixed(1)} ms, drawing ${(drawing / TICKS).toFixed(1)} ms`;
  const times: Row["times"] = [(simulating + drawing) / TICKS / 1000, 1 / 60];
  return [
    {
      work: "250 ships and 1,000 missiles in the page",
      peer: "a 60 Hz frame",
      times,
      goal: 1,
      answers: parts,
    },
  ];
}
