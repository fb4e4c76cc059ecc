import { ActionBar, Button } from "../../kit";
import { findAction, namesOf, otherAuthor, textField, useMove, useWords, Waiting } from "../../table";
import { Remarks } from "./Record";
import { PlanCards, PlanWords, Sheet } from "./Sheet";
import { type Plan, useThieves } from "./types";
import type { Scheme } from "./useScheme";
import { against, openDoubts, titles, turnKey, writerOf } from "./words";

/** A vote with its optional reason. The reason goes with the vote, so a vote that is cast anew starts without one. */
export function useBallot(scope: string) {
  const { view } = useThieves();
  const { play, pending } = useMove();
  const [reason, setReason] = useWords("reason", scope);
  async function cast(choice: string) {
    if (await play("vote", { vote: [choice], reason })) setReason("");
  }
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
  return { cast, field, pending };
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
  const { play } = useMove();
  const { cast, field, pending } = useBallot(turnKey(table));
  const amend = findAction(view, "amend") && (
    <Button icon="quill-ink" onClick={() => scheme.setAmending(true)}>
      Amend the Plan
    </Button>
  );
  if (findAction(view, "vote"))
    return (
      <ActionBar above={field}>
        <Button variant="gold" className="gt-half" icon="check" disabled={pending} onClick={() => cast("yes")}>
          It works
        </Button>
        <Button variant="gold" className="gt-half" icon="cross" disabled={pending} onClick={() => cast("no")}>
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

/** Only the Thief is ever asked to answer doubts, and they know their own Plan, so these come before it. */
function Doubts() {
  const doubts = openDoubts(useThieves().view);
  if (doubts.length === 0) return null;
  return (
    <div className="gt-doubts stack">
      <p className="label">Doubts, before the vote</p>
      <Remarks remarks={doubts} />
    </div>
  );
}

function Progress() {
  const { view, table } = useThieves();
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
  const whose = plan.seat === view.you && !otherAuthor(view, plan) ? "Your" : `${writerOf(view, plan)}’s`;
  return (
    <>
      <Sheet seat={plan.seat} title={`Does this beat ${against(plan)}?`} at={scheme.target} shows="page">
        <div className="gt-plan">
          <PlanCards cards={plan.cards} />
          <div className="stack">
            <Doubts />
            <div className="stack">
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
