import { nameOf } from "../../table";
import { whose } from "./places";
import type { ConEntry, ConView, Place } from "./types";

/** An entry as this viewer is told it. The log's own text calls them by name, and a Swap of *your* card must stand out. */
export function told(view: ConView, { seat, data, text }: ConEntry): string {
  if (seat === null) return text;
  const who = nameOf(view, seat);
  const owner = (holder: number) => {
    if (holder === view.you) return "your";
    return holder === seat ? "their own" : whose(view, holder);
  };
  const where = (place: Place) => `${place.seat === null ? "Commons" : `${owner(place.seat)} card`} ${place.position}`;
  switch (data.type) {
    case "commons_peeked":
      return `${who} peeked at Commons ${data.position}.`;
    case "hand_peeked":
      return `${who} shuffled ${owner(data.holder)} hand and peeked at ${data.count === 1 ? "one card" : `${data.count} cards`}.`;
    case "cons_swapped": {
      const hands = data.places.every(({ zone }) => zone === "hand") ? "both hands" : "that hand";
      return `${who} swapped ${data.places.map(where).join(" with ")}${data.shuffled ? `, then shuffled ${hands}` : ""}.`;
    }
    case "turn_cut_short":
      return `${who} ended the turn early.`;
    default:
      return text;
  }
}
