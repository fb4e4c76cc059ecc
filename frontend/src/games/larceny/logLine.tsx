import type { ReactNode } from "react";
import type { Entry } from "../../api/types";
import { nameOf } from "../../table";
import { titles } from "./cards";
import type { LarcenyEvent, LarcenyView, RoundBegan, Verdict } from "./types";

function RoundLine({
  chief,
  round: { score, catches },
  view,
}: {
  chief: number;
  round: RoundBegan;
  view: LarcenyView;
}) {
  return (
    <>
      <b>{nameOf(view, chief)}</b> {chief === view.you ? "are" : "is"} the Chief.
      {score && ` The Score: ${score.title}.`}
      {catches.length > 0 && ` In the way: ${titles(catches)}.`}
    </>
  );
}

function VerdictLines({ verdict, view }: { verdict: Verdict; view: LarcenyView }) {
  const bonuses = verdict.rulings.length > 1 ? verdict.awards.filter(({ why }) => why !== "catch") : [];
  return (
    <div className="lar-log">
      {verdict.rulings.map(({ catches, plays, winner, reason }) => {
        const play = winner === null ? undefined : plays[winner];
        return (
          <div key={plays[0]?.id}>
            {play && play.seat !== null ? (
              <p>
                <b>{nameOf(view, play.seat)}</b> {catches.length === 1 ? `beat ${titles(catches)}` : "won"} with{" "}
                {titles(play.cards)}. <b>+1</b>
              </p>
            ) : (
              <p>The plan fell through.</p>
            )}
            {reason && <blockquote>“{reason}”</blockquote>}
          </div>
        );
      })}
      {bonuses.map(({ seat, why, card }) => (
        <p key={why} className="lar-log-bonus">
          {why === "score" ? "Both!" : "The twist!"} <b>{nameOf(view, seat)}</b> scored {card?.title}. <b>+1</b>
        </p>
      ))}
    </div>
  );
}

export function logLine({ seat, data }: Entry<LarcenyEvent>, view: LarcenyView): ReactNode {
  switch (data.type) {
    case "played_face_down":
    case "took_play_back":
    case "plays_shown":
      return null;
    case "round_began":
      return seat === null ? undefined : <RoundLine chief={seat} round={data} view={view} />;
    case "verdict":
      return <VerdictLines verdict={data} view={view} />;
    default:
      return undefined;
  }
}
