import type { Seat, View } from "../api/types";
import type { Ending, Unit } from "../games/contract";
import { count, listOf } from "../lib/words";
import { nameOf, playersOf } from "./context";

const MOST_NAMED = 3;

export function outcome(view: View, { headline }: Ending): string {
  const { winners, you } = view;
  if (!winners) return "The job is off";
  if (headline) return headline;
  if (winners.length === 0) return "Nobody gets away";
  if (winners.length > MOST_NAMED)
    return you !== null && winners.includes(you) ? "You all got away with it" : "They got away with it";
  const names = [...winners].sort((a, b) => Number(b === you) - Number(a === you)).map((seat) => nameOf(view, seat));
  return `${listOf(names)} got away with it`;
}

export interface Standing {
  seat: Seat;
  place: number;
  won: boolean;
  /** "3 points" */
  total: string | null;
}

/** Winners first, then by points. Equals share a place, and with no winner the top one stays empty. */
export function ranking(view: View, points: Unit | null, { unranked = [], tally }: Ending): Standing[] {
  const unit = tally?.unit ?? points;
  const won = ({ seat }: Seat) => view.winners?.includes(seat) ?? false;
  const totalOf = (seat: Seat) => (unit ? (tally?.of(seat.seat) ?? seat.points) : 0);
  const merit = (seat: Seat) => (won(seat) ? Number.MAX_SAFE_INTEGER : totalOf(seat));
  const players = playersOf(view).filter(({ seat }) => !unranked.includes(seat));
  const first = view.winners?.length ? 1 : 2;
  return players
    .sort((a, b) => merit(b) - merit(a))
    .map((seat) => ({
      seat,
      place: first + players.filter((other) => merit(other) > merit(seat)).length,
      won: won(seat),
      total: unit && count(totalOf(seat), ...unit),
    }));
}
