import { listOf } from "../../lib/words";
import { nameOf, namesOf, otherAuthor } from "../../table";
import type { Ballot, Building, Card, Plan, ThievesTable, ThievesView } from "./types";

type Stage = Plan["stage"];

export const STAGES: Record<Stage, string> = {
  first_room: "Room 1",
  second_room: "Room 2",
  after_second_room: "Last obstacle",
};

export const titles = (cards: readonly Card[]) => listOf(cards.map(({ title }) => title));

/** "The Guard Goose and The Gale" */
export const against = ({ room, obstacle }: Pick<Plan, "room" | "obstacle">) =>
  listOf([room?.title, obstacle].filter((title) => typeof title === "string"));

/** What a Plan would be up against in this Building. */
export const ahead = ({ room, rule, obstacle }: Building, stage: Stage) =>
  against({ room: stage === "after_second_room" ? null : room, obstacle: rule === stage ? obstacle : null });

/** What the stage under way is played for: "3 Gold and the Loot". It is empty where nothing is paid. */
export function prize(table: ThievesTable, building: Building | undefined): string {
  const first = table.stage === "first_room";
  const gold = table.gold_counts ? [`${first ? table.gold_for_one_room : table.gold_for_both_rooms} Gold`] : [];
  return listOf(!first && building?.loot ? [...gold, "the Loot"] : gold);
}

/** What a Thief who has beaten Room 1 must weigh. */
export function stakes(table: ThievesTable, { rule, obstacle }: Building): string {
  const stop = table.gold_counts ? `Stop and keep ${table.gold_for_one_room} Gold` : "Stop while you are ahead";
  const behind = rule === "after_second_room" ? ` ${obstacle} comes after this Room.` : "";
  return `${stop}, or go on. If you fail, you leave with nothing.${behind}`;
}

/** Who wrote a Plan, a ballot or a remark. The seat may have changed hands since. */
export const writerOf = (view: ThievesView, words: Pick<Ballot, "seat" | "author">) =>
  otherAuthor(view, words) ?? nameOf(view, words.seat);

/** "Failed 1–2" */
export function verdict({ tally }: Plan): string {
  return tally ? `${tally.yes > tally.no ? "Passed" : "Failed"} ${tally.yes}–${tally.no}` : "";
}

/** The doubts that the Thief has yet to answer. They are shown with the Plan, where they cannot be missed. */
export const openDoubts = ({ phase, table: { remarks, plan } }: ThievesView) =>
  phase.endsWith("_doubts")
    ? remarks.filter(({ kind, amendments }) => kind === "doubt" && amendments === plan?.amendments.length)
    : [];

/** Names the turn under way, as a draft's scope. */
export const turnKey = ({ round, thief, stage }: { round: number; thief: number; stage: Stage }) =>
  `${round}:${thief}:${stage}`;

export const votesFor = (seat: number, ballots: readonly Ballot[]) =>
  ballots.filter(({ choice }) => choice === `${seat}`).length;

/** "for Odile", or to Odile "for you" */
export const chosen = (view: ThievesView, { choice }: Ballot) => `for ${namesOf(view, [Number(choice)])}`;
