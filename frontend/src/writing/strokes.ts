import { SIDE, type Stroke } from "../kit/Drawing";

const MAX_STROKES = 100;
const MAX_POINTS = 1000;
/** A finger reports far more points than a line needs. */
const LEAST_STEP = 5;

const pointsIn = (strokes: readonly Stroke[]) => strokes.reduce((sum, { points }) => sum + points.length, 0);

export const isFull = (strokes: readonly Stroke[]) => strokes.length >= MAX_STROKES || pointsIn(strokes) >= MAX_POINTS;

/** `x` and `y` are fractions of the pad. A finger that slips off it draws along the edge. */
export const pointAt = (x: number, y: number) =>
  [x, y].map((part) => Math.round(Math.min(1, Math.max(0, part)) * SIDE));

/** `stroke` drawn on to `point`, unless that is too near, or the drawing with the `earlier` strokes is at its limit. */
export function extended(earlier: readonly Stroke[], stroke: Stroke, point: number[]): Stroke {
  const [x = 0, y = 0] = point;
  const [lastX = 0, lastY = 0] = stroke.points.at(-1) ?? [];
  if (Math.hypot(x - lastX, y - lastY) < LEAST_STEP || pointsIn([...earlier, stroke]) >= MAX_POINTS) return stroke;
  return { ...stroke, points: [...stroke.points, point] };
}
