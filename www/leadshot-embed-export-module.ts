// The exports of `leadshot/embed`, which few readers use. It imports this at the first.

export { exportFigure } from "./figure/export/formats";
