// The classic script's exports, which few readers use. It loads this at the first.

import { exportFigure } from "./figure/export/formats";

globalThis.leadshotParts = { ...globalThis.leadshotParts, [`export${BUILD_STAMP}`]: exportFigure };
