// The classic script's exports, which few readers use. It loads this at the first.

import { exportFigure } from "./figure/export/formats";

globalThis.leadshotExport = { [BUILD_STAMP]: exportFigure };
