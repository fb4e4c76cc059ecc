import type { ReactNode } from "react";
import type { Entry } from "../../api/types";
import { count, listOf } from "../../lib/words";
import { nameOf, namesOf, seatOf } from "../../table";
import { storytellerVote } from "./ending";
import { PastPlan, Remarks } from "./Record";
import { type ThievesEvent, type ThievesView, useThieves, type VotesCounted } from "./types";
import { against, verdict, votesFor, writerOf } from "./words";
import "./Story.css";

function VoteLines({ vote, view }: { vote: VotesCounted; view: ThievesView }) {
  return (
    <ul className="gt-vote-lines">
      {vote.ballots.map((ballot) => (
        <li key={ballot.seat}>
          <b>
            {writerOf(view, ballot)}: {ballot.choice}.
          </b>{" "}
          {ballot.reason}
        </li>
      ))}
    </ul>
  );
}

export function logLine({ data }: Entry<ThievesEvent>, view: ThievesView): ReactNode {
  switch (data.type) {
    case "thief_turn_began":
    case "moved_on":
    case "vote_called":
    case "vote_cast":
    case "vote_taken_back":
      return null;
    case "votes_counted":
      return (
        <>
          <b>{verdict(data.plan)}</b> against {against(data.plan)}.
          <VoteLines vote={data} view={view} />
        </>
      );
    default:
      return undefined;
  }
}

function Episode({ entry: { data, text } }: { entry: Entry<ThievesEvent> }) {
  const { view } = useThieves();
  if (data.type === "thief_turn_began") return <h3>{text.replace(/\.$/, "")}</h3>;
  if (data.type === "thief_paid" || data.type === "storyteller_chosen") return <p className="gt-ending">{text}</p>;
  if (data.type !== "votes_counted") return null;
  return (
    <div className="stack">
      {data.plan.stage === "first_room" && <p className="label">{data.building.title}</p>}
      <PastPlan plan={{ ...data.plan, clarifications: [] }} omit="author" />
      {data.remarks.length > 0 && <Remarks remarks={data.remarks} />}
      <VoteLines vote={data} view={view} />
    </div>
  );
}

/** Says why a player with as much Gold as the winner did not win. */
function TieBreak() {
  const { view, table } = useThieves();
  const most = Math.max(...view.seats.map(({ points }) => points));
  const level = table.street.filter(({ seat }) => seatOf(view, seat).points === most);
  if (!view.winners?.length || level.length === view.winners.length) return null;
  const loot = level.map(({ seat, stolen }) => `${nameOf(view, seat)} kept ${count(stolen.length, "card")}`);
  return <p>Level on Gold, so unused Loot decides: {listOf(loot)}.</p>;
}

/** Gold counts for nothing in Storyteller, so this says what did. */
function StorytellerResult() {
  const { view, table, log } = useThieves();
  const vote = storytellerVote(log);
  if (!vote) return <p>The game ended before the storyteller vote, so the most Plans passed wins.</p>;
  const totals = table.street
    .map(({ seat }) => ({ seat, votes: votesFor(seat, vote.ballots) }))
    .filter(({ votes }) => votes > 0)
    .toSorted((a, b) => b.votes - a.votes)
    .map(({ seat, votes }) => `${count(votes, "vote")} for ${namesOf(view, [seat])}`);
  return <p>The storyteller vote decides: {listOf(totals)}.</p>;
}

/** The whole game, Plan by Plan. */
export function Story() {
  const { table, log, tv } = useThieves();
  return (
    <>
      {table.gold_counts ? <TieBreak /> : <StorytellerResult />}
      <details className="gt-story sheet on-paper" hidden={tv}>
        <summary>
          <h2>The story of the night</h2>
        </summary>
        <div className="stack">
          {log.map((entry) => (
            <Episode key={entry.number} entry={entry} />
          ))}
        </div>
      </details>
    </>
  );
}
