/** Reading the log. */
import type { Entry, View } from "../api/types";
import { MINUTE, secondsUntil } from "../lib/time";

const AWAY_SECONDS = 3 * MINUTE;

/** The view as an entry knew it. Words belong to who wrote them, so a latecomer is not the "You" of earlier entries. */
export function viewAt<T>(view: View<T>, { names }: Entry): View<T> {
  const seats = view.seats.map((seat) => {
    const name = names[seat.seat] ?? seat.name;
    return name === seat.name ? seat : { ...seat, name, avatar: "", kind: "human" as const };
  });
  const mine = view.you !== null && seats[view.you] === view.seats[view.you];
  return { ...view, seats, you: mine ? view.you : null };
}

/** Whether others moved after entry number `after`, and long enough ago that this player must have been gone. */
export function wasAway(log: readonly Entry[], after: number, you: number | null): boolean {
  const first = log.find(
    ({ number, seat, timed_out }) => number > after && seat !== null && (seat !== you || timed_out),
  );
  return you !== null && first !== undefined && -secondsUntil(first.at) > AWAY_SECONDS;
}
