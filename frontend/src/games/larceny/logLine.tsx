import type { ReactNode } from "react";
import type { Entry } from "../../api/types";
import { nameOf } from "../../table";
import { bonusesOf, bonusLabel, pointsFor, signed, winnersOf } from "./awards";
import { titles } from "./cards";
import { ObjectTo } from "./Objection";
import { Tried } from "./Tried";
import type { LarcenyEvent, LarcenyView, RoundBegan, Ruling, Verdict } from "./types";
import { creditOf, myPlayIn, replyTo } from "./wording";

function RoundLine({
  chief,
  round: { score, catches },
  view,
}: {
  chief: number | null;
  round: RoundBegan;
  view: LarcenyView;
}) {
  return (
    <>
      {chief !== null && (
        <>
          <b>{nameOf(view, chief)}</b> {chief === view.you ? "are" : "is"} the Chief.{" "}
        </>
      )}
      {score && `The Score: ${score.title}. `}
      {catches.length > 0 && `In the way: ${titles(catches)}.`}
    </>
  );
}

function RulingLines({ verdict, ruling, view }: { verdict: Verdict; ruling: Ruling; view: LarcenyView }) {
  const { catches, plays, reason } = ruling;
  const mine = myPlayIn(view, ruling);
  const toMe = mine && replyTo(ruling, mine) ? mine : undefined;
  const did = catches.length === 1 && verdict.aim === "best" ? `beat ${titles(catches)}` : "won";
  return (
    <div>
      {ruling.winner === null && <p>The plan fell through.</p>}
      {winnersOf(ruling).map((play) => (
        <p key={play.id}>
          <b>{creditOf(view, play)}</b> {did} with {titles(play.cards)}.{" "}
          <b>{signed(pointsFor(verdict, ruling, play))}</b>
        </p>
      ))}
      {reason && <blockquote>“{reason}”</blockquote>}
      {toMe && <Tried ruling={ruling} plays={[toMe]} />}
      {mine && <ObjectTo play={mine} round={verdict.round} />}
      <details className="lar-fold">
        <summary>Every {toMe && "other "}play</summary>
        <Tried ruling={ruling} plays={plays.filter((play) => play !== toMe)} />
      </details>
    </div>
  );
}

function VerdictLines({ verdict, view }: { verdict: Verdict; view: LarcenyView }) {
  return (
    <div className="lar-log">
      {verdict.rulings.map((ruling) => (
        <RulingLines key={ruling.plays[0]?.id} verdict={verdict} ruling={ruling} view={view} />
      ))}
      {bonusesOf(verdict).map((award) => (
        <p key={`${award.why}/${award.seat}`} className="lar-log-bonus">
          {bonusLabel(verdict, award)}, <b>{nameOf(view, award.seat)}</b> scored{award.card && ` ${award.card.title}`}.{" "}
          <b>{signed(award.points)}</b>
        </p>
      ))}
    </div>
  );
}

export function logLine({ seat, data }: Entry<LarcenyEvent>, view: LarcenyView): ReactNode {
  switch (data.type) {
    case "played_face_down":
    case "took_play_back":
    case "crew_voted":
    case "took_vote_back":
    case "moved_on":
      return null;
    case "plays_shown":
      // No verdict tells of a pile that a twist discards, or of a round that the host cuts short.
      return (
        <details className="lar-fold">
          <summary>The plays turn up</summary>
          <Tried plays={data.piles.flatMap(({ plays }) => plays)} />
        </details>
      );
    case "round_began":
      return <RoundLine chief={seat} round={data} view={view} />;
    case "verdict":
      return <VerdictLines verdict={data} view={view} />;
    default:
      return undefined;
  }
}
