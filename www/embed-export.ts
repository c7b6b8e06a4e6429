// The classic script's exports, which few readers use. It loads this at the first.

import { offerPart } from "./embed-parts";
import { exportFigure } from "./figure/export/formats";

offerPart("export", exportFigure);
