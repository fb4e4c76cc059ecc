/** Where the TV is among the reveals, as it tells the table and as phones hear of it. */
import type { Schemas } from "../api/types";
import { createStore } from "../lib/store";
import type { Reveal } from "../table/pacing";

export type Place = Omit<Schemas["TvMessage"], "type">;

export const REPORT_EVERY_MS = 4000;
const LAPSE_MS = 3 * REPORT_EVERY_MS;

const heard = createStore<Place | null>(null);
let lapse: ReturnType<typeof setTimeout> | undefined;

/** Null while the table has no TV. */
export const useTvPlace = heard.useValue;

/** A TV that falls silent is forgotten, so that nobody waits for one that was switched off. */
export function hearTv(place: Place | null): void {
  clearTimeout(lapse);
  heard.set(place);
  if (place) lapse = setTimeout(() => heard.set(null), LAPSE_MS);
}

/** How many of a reveal's beats the TV has shown, or "all" once it has moved on. */
export function beatsShown(place: Place, { entry, scenesLeft }: Pick<Reveal, "entry" | "scenesLeft">): number | "all" {
  if (place.entry !== entry.number) return place.entry > entry.number ? "all" : 0;
  if (place.beats === 0 || place.scenes_left > scenesLeft) return 0;
  return place.scenes_left < scenesLeft ? "all" : place.beats;
}
