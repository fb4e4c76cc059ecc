import type { Action } from "../../api/types";
import { ActionBar, Button, Headline } from "../../kit";
import { count } from "../../lib/words";
import { choiceField, useDraft, useMove } from "../../table";
import { arePlans } from "./cards";
import { Job } from "./Job";
import { Plays } from "./Plays";
import { question } from "./question";
import { Reason } from "./Reason";
import { useLarceny } from "./types";
import { useTurnedTo } from "./useTurnedTo";

/** The Chief, or a voter, goes through the piles one by one, and sends all their picks at the end. */
export function GiveVerdict({ action }: { action: Action }) {
  const { view, table } = useLarceny();
  const { play, pending } = useMove();
  const [position, setPosition] = useDraft("pile", 0);
  const [winners, setWinners] = useDraft<Record<string, string[]>>("winners", {});
  const [reasons, setReasons] = useDraft<Record<string, string>>("reasons", {});
  const section = useTurnedTo(position);
  const pile = table.piles[position];
  if (!pile) return null;
  const [winner, reason] = [`winner_${position + 1}`, `reason_${position + 1}`];
  const picked = winners[winner]?.[0];
  const last = position === table.piles.length - 1;
  const offered = choiceField(action, winner)?.options.map(({ value }) => value) ?? [];
  const plays = pile.plays.filter(({ id }) => offered.includes(id));
  const votes = table.shape.decider === "crew";
  const confirm = last ? (votes ? "Cast my vote" : "Approve it") : "Next Catch";
  return (
    <>
      <Job brief now={table.piles.length > 1 ? position : undefined} />
      <section className="lar-section" key={position} ref={section}>
        <Headline>{question(view, pile)}</Headline>
        <p className="quiet">
          {count(plays.length, arePlans(plays) ? "plan" : "card")}
          {votes && " besides yours"}
          {pile.plays[0]?.seat === null
            ? `, shuffled. Names come out after ${votes ? "the vote" : "your verdict"}.`
            : " to choose from."}
        </p>
        <Plays plays={plays} picked={picked} onPick={(id) => setWinners({ ...winners, [winner]: [id] })} />
      </section>
      <ActionBar
        above={
          picked && (
            <Reason
              action={action}
              name={reason}
              value={reasons[reason] ?? ""}
              onChange={(text) => setReasons({ ...reasons, [reason]: text })}
            />
          )
        }
      >
        {position > 0 && <Button onClick={() => setPosition(position - 1)}>Back</Button>}
        <Button
          variant="gold"
          arrow
          disabled={pending || !picked}
          onClick={() => (last ? play(action.name, { ...winners, ...reasons }) : setPosition(position + 1))}
        >
          {picked ? confirm : "Pick the winner"}
        </Button>
      </ActionBar>
    </>
  );
}
