import type { ReactNode } from "react";
import type { Entry } from "../../api/types";
import { count, listOf } from "../../lib/words";
import { nameOf, seatOf } from "../../table";
import { PastPlan, Remarks } from "./Record";
import { type ThievesEvent, type ThievesView, useThieves, type VotesCounted } from "./types";
import { against, verdict } from "./words";
import "./Story.css";

function VoteLines({ vote, view }: { vote: VotesCounted; view: ThievesView }) {
  return (
    <ul className="gt-vote-lines">
      {vote.ballots.map(({ seat, choice, reason }) => (
        <li key={seat}>
          <b>
            {nameOf(view, seat)}: {choice}.
          </b>{" "}
          {reason}
        </li>
      ))}
    </ul>
  );
}

export function logLine({ data }: Entry<ThievesEvent>, view: ThievesView): ReactNode {
  switch (data.type) {
    case "thief_turn_began":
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
  if (view.mode === "storyteller" || level.length === view.winners?.length) return null;
  const loot = level.map(({ seat, stolen }) => `${nameOf(view, seat)} kept ${count(stolen.length, "card")}`);
  return <p>Level on Gold, so unused Loot decides: {listOf(loot)}.</p>;
}

/** The whole game, Plan by Plan. */
export function Story() {
  const { log } = useThieves();
  return (
    <>
      <TieBreak />
      <details className="gt-story sheet on-paper">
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
