import { useEffect, useRef } from "react";
import { usePublicUrl } from "../api/session";
import { toast } from "../kit";
import { QrCode } from "../kit/Share";
import { isOver, useTable } from "../table/context";
import { Ballot, JoinAudience } from "./Ballot";
import { crowdChoice } from "./crowd";
import "./audience.css";

/** A player's screen is full, so they are told once and in passing. */
function useToldOnce(entry: number | undefined, words: string): void {
  const { view } = useTable();
  const told = useRef(view.crowd[0]?.entry);
  // At the end it would lie over the winner's name.
  const playing = view.you !== null && !isOver(view);
  useEffect(() => {
    if (!playing || entry === undefined || entry === told.current) return;
    told.current = entry;
    toast(`The crowd backed ${words}.`);
  }, [playing, entry, words]);
}

/** The strip under the table. While `revealing`, the crowd's choice is held back: it names who played what. */
export function Audience({ revealing }: { revealing: boolean }) {
  const { view, tv } = useTable();
  const origin = usePublicUrl();
  const choices = revealing ? [] : view.crowd;
  const words = choices.map(crowdChoice).join("; and ");
  useToldOnce(choices[0]?.entry, words);
  if (view.you !== null || !view.audience_votes) return null;

  const result = words && !view.audience && (
    <p role="status">
      <span className="label">The crowd backed</span> {words}
    </p>
  );
  if (tv) {
    const inviting = view.status === "lobby" || (view.audience && view.crowd_waiting);
    if (!result && !inviting) return null;
    return (
      <aside className="audience audience-tv on-paper" aria-label="The audience">
        {result || (
          <>
            <p>
              <span className="label">{view.audience ? "Audience, vote now" : "Only watching?"}</span>{" "}
              {view.audience ? "Back your favourite on your phone." : "Scan this to vote from the audience."}
            </p>
            <QrCode url={`${origin}/watch/${view.watch_code}`} />
          </>
        )}
      </aside>
    );
  }
  const between = !view.audience && !isOver(view);
  if (!result && !between && !view.audience) return null;
  return (
    <aside className="audience stack on-paper" aria-label="The audience">
      {result}
      {between && !view.crowd_waiting && <JoinAudience />}
      {between && view.crowd_waiting && !result && (
        <p role="status">
          <span className="label">You are in the audience</span> Each vote opens here.
        </p>
      )}
      {view.audience && <Ballot key={view.step} ballot={view.audience} />}
    </aside>
  );
}
