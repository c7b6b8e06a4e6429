// The benchmarks that run in the browser.

import { init } from "leadshot";
import { batchRows } from "./batch";
import { characterRows } from "./characters";
import type { Row } from "./measure";
import { swarmRows } from "./swarm";
import { sweepRows } from "./sweeps";
import { towerRows } from "./towers";
import { turretRows } from "./turrets";

declare global {
  var benchmark: (group: string) => Promise<Row[]>;
}

globalThis.benchmark = async (group) => {
  await init(new URL("leadshot.wasm", location.href));
  if (group === "towers") return [...turretRows(), ...towerRows()];
  if (group === "sweeping") return [...(await sweepRows()), ...(await characterRows())];
  return group === "batch" ? batchRows() : swarmRows();
};
