import { nameOf } from "../../table";
import { whose } from "./places";
import type { ConEntry, ConEvent, ConView, Place } from "./types";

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

const MOVES: readonly ConEvent["type"][] = ["commons_peeked", "hand_peeked", "cons_swapped", "turn_cut_short"];
const ACTIONS_A_TURN = 2;

export const isMove = ({ data }: ConEntry) => MOVES.includes(data.type);

const isOwn = (view: ConView, { seat, timed_out }: ConEntry) => seat === view.you && !timed_out;

/**
 * The moves after entry number `watched` that the viewer did not make. They stop at once round the table, or a tab in
 * the background would have minutes of them to sit through.
 */
export const unwatched = (view: ConView, log: readonly ConEntry[], watched: number) =>
  log
    .filter((entry) => entry.number > watched && isMove(entry) && !isOwn(view, entry))
    .slice(-ACTIONS_A_TURN * view.seats.length);

/**
 * What the end of the game may have cut off: the viewer's last move if it was a Peek, and everyone's moves since.
 * Whoever starts the Heist has seen them all.
 */
export function lastMoves(view: ConView, log: readonly ConEntry[], end: ConEntry): ConEntry[] {
  if (end.data.type === "heist_started" && isOwn(view, end)) return [];
  const own = log.findLast((entry) => isMove(entry) && isOwn(view, entry));
  return [...(own?.action === "peek" ? [own] : []), ...unwatched(view, log, own?.number ?? 0)];
}
