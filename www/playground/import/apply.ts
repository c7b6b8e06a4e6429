// Puts a path in the layout that is showing, as one step of undo.

import { layoutOf } from "../../figure/catalogue";
import type { Json, LeadshotFigure } from "../../figure/element";
import { internalsOf } from "../../figure/internals";
import type { ImportedPath } from "./path";

/** Gives the path as it is used, with a note on anything that the layout leaves out. */
export async function applyPath(figure: LeadshotFigure, path: ImportedPath): Promise<ImportedPath> {
  const [{ points, times, loop }, state] = [path, await figure.getState()];
  const params: Record<string, Json> = { path: "drawn", points, times, smooth: false, loop, sketch: false };
  const [hasDepth, isSpatial] = [points[0]?.length === 3, layoutOf(state)?.importedAxes === 3];
  if (hasDepth && isSpatial) params.space = true;
  if (times) params.horizon = Math.max(Number(state.params.horizon) || 0, Math.ceil(times.at(-1) ?? 0));
  await figure.setParams(params);
  await internalsOf(figure).replace((engine) => engine.fit());
  const flattened = hasDepth && !isSpatial ? ["This preset is in the plane, so z is not used."] : [];
  return { ...path, notes: [...path.notes, ...flattened] };
}
