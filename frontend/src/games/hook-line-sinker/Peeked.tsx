import { ConCard } from "./Cons";
import { spotName, spotOf } from "./places";
import type { ConView, Sighting } from "./types";

/** The cards that a Peek showed, each with where it then lay. */
export function Peeked({ view, sightings }: { view: ConView; sightings: readonly Sighting[] }) {
  return (
    <div className="hls-peeked">
      {sightings.map(({ card, place }) => (
        <figure key={card.id}>
          <ConCard con={card} size="fill" className="flip" />
          <figcaption className="label">{spotName(view, spotOf(place))}</figcaption>
        </figure>
      ))}
    </div>
  );
}
