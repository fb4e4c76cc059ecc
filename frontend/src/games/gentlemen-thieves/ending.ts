import type { Entry, View } from "../../api/types";
import { listOf } from "../../lib/words";
import { nameOf } from "../../table";
import type { Ending } from "../contract";
import type { ThievesEvent } from "./types";
import { votesFor } from "./words";

/** It is read from the variant, because a replay has no table. */
export const goldCounts = ({ variant }: View) => variant.shape.gold_counts === true;

export const toldItBest = (view: View, winners: readonly number[]) =>
  `${listOf(winners.map((seat) => nameOf(view, seat)))} told it best`;

export const storytellerVote = (log: readonly Entry<ThievesEvent>[]) =>
  log.map(({ data }) => data).find((event) => event.type === "storyteller_chosen");

/** Where Gold does not count, the podium goes by the last vote, or by Plans passed if the game never got that far. */
export function ending(view: View, log: readonly Entry<ThievesEvent>[]): Ending {
  if (goldCounts(view)) return {};
  const vote = storytellerVote(log);
  if (vote)
    return {
      headline: toldItBest(view, vote.winners),
      tally: { of: (seat) => votesFor(seat, vote.ballots), unit: ["vote", "votes"] },
    };
  const passed = log.filter(({ data }) => data.type === "votes_counted" && data.passed);
  return {
    tally: {
      of: (seat) => passed.filter((entry) => entry.seat === seat).length,
      unit: ["Plan passed", "Plans passed"],
    },
  };
}
