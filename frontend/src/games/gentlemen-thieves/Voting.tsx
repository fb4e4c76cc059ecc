import { ActionBar, Button } from "../../kit";
import { findAction, namesOf, seatOf, textField, useDraft, useMove, Waiting } from "../../table";
import { inSight } from "./inSight";
import { Remarks } from "./Record";
import { PlanCards, PlanWords, Sheet } from "./Sheet";
import { type Plan, useThieves } from "./types";
import type { Scheme } from "./useScheme";
import { against, openDoubts, titles, turnKey } from "./words";

/** An optional reason, kept through amendments, and shown with the vote when it is counted. */
export function useReason() {
  const { view, table } = useThieves();
  const [reason, setReason] = useDraft("reason", "", `${turnKey(table)}:${view.phase === "storyteller_vote"}`);
  const field = (
    <input
      className="input"
      aria-label="Your reason"
      placeholder="Your reason, if you like"
      maxLength={textField(findAction(view, "vote"), "reason")?.max}
      value={reason}
      onChange={(event) => setReason(event.target.value)}
    />
  );
  return { reason, field };
}

export function TakeBack({ cast }: { cast: string }) {
  const { play, pending } = useMove();
  return (
    <ActionBar above={<Waiting />}>
      <Button disabled={pending} onClick={() => play("take_back")}>
        You voted {cast}. Take it back
      </Button>
    </ActionBar>
  );
}

function Bar({ scheme }: { scheme: Scheme }) {
  const { view, table } = useThieves();
  const { play, pending } = useMove();
  const { reason, field } = useReason();
  const vote = (choice: string) => () => play("vote", { vote: [choice], reason });
  const amend = findAction(view, "amend") && (
    <Button icon="quill-ink" onClick={() => scheme.setAmending(true)}>
      Amend the Plan
    </Button>
  );
  if (findAction(view, "vote"))
    return (
      <ActionBar above={field}>
        <Button variant="gold" className="gt-half" icon="check" disabled={pending} onClick={vote("yes")}>
          It works
        </Button>
        <Button variant="gold" className="gt-half" icon="cross" disabled={pending} onClick={vote("no")}>
          It fails
        </Button>
      </ActionBar>
    );
  if (findAction(view, "take_back"))
    return <TakeBack cast={`that it ${table.your_ballot?.choice === "yes" ? "works" : "fails"}`} />;
  if (findAction(view, "call_vote"))
    return (
      <ActionBar>
        {amend}
        <Button variant="gold" disabled={pending} onClick={() => play("call_vote")}>
          Call the vote
        </Button>
      </ActionBar>
    );
  return amend ? <ActionBar above={<Waiting />}>{amend}</ActionBar> : null;
}

function Progress() {
  const { view, table } = useThieves();
  const doubts = openDoubts(view);
  if (doubts.length > 0)
    return (
      <div ref={findAction(view, "call_vote") && inSight} className="gt-progress stack">
        <p className="label">Doubts, before the vote</p>
        <Remarks remarks={doubts} />
      </div>
    );
  if (view.phase !== "vote") return null;
  return (
    <p className="gt-progress">
      {table.voted.length > 0 && (
        <>
          Voted: <b>{namesOf(view, table.voted)}</b>.{" "}
        </>
      )}
      Votes stay hidden until all are in. A tie fails.
    </p>
  );
}

/** A Plan before the table. */
export function Voting({ plan, scheme }: { plan: Plan; scheme: Scheme }) {
  const { view } = useThieves();
  const whose = plan.seat === view.you ? "Your" : `${seatOf(view, plan.seat).name}’s`;
  return (
    <>
      <Sheet seat={plan.seat} title={`Does this beat ${against(plan)}?`}>
        <div className="gt-plan gt-told">
          <PlanCards cards={plan.cards} />
          <div className="stack">
            <div ref={inSight} className="stack">
              <p className="gt-with">
                With <b>{titles(plan.cards)}</b>
              </p>
              <PlanWords plan={plan} label={`${whose} Plan`} />
            </div>
            <Progress />
          </div>
        </div>
      </Sheet>
      <Bar scheme={scheme} />
    </>
  );
}
