import type { Schemas } from "../api/types";
import "./Drawing.css";

export type Stroke = Schemas["Stroke"];

export const SIDE = 255;
/** In the order of the API's ink numbers. */
export const INKS = ["Black", "Red", "Blue", "Green", "Gold"];

/** The first point is there twice, so that a stroke of one point is a dot. */
const pathOf = ({ points }: Stroke) => `M${points[0]}L${points.join(" ")}`;

/** A player's picture. The card's title speaks for it. */
export function Drawing({ strokes }: { strokes: readonly Stroke[] }) {
  return (
    <svg className="drawing" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      {strokes.map((stroke, place) => (
        <path key={place} d={pathOf(stroke)} data-ink={stroke.ink} />
      ))}
    </svg>
  );
}
