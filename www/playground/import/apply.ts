// Puts a path in the aim scene that is showing, as one step of undo.

import type { Json, LeadshotFigure } from "../../figure/element";
import type { ImportedPath } from "./path";

export async function applyPath(
  figure: LeadshotFigure,
  { points, times, loop }: ImportedPath,
): Promise<void> {
  const params: Record<string, Json> = { path: "drawn", points, times, smooth: false, loop };
  if (points[0]?.length === 3) params.space = true;
  if (times) {
    const { horizon } = await figure.getParams();
    params.horizon = Math.max(Number(horizon) || 0, Math.ceil(times.at(-1) ?? 0));
  }
  await figure.setParams(params);
}
