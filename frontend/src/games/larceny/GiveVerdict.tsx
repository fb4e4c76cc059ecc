import type { Action } from "../../api/types";
import { ActionBar, Button, Headline } from "../../kit";
import { count } from "../../lib/words";
import { choiceField, useDraft, useMove } from "../../table";
import { Asked } from "./Asked";
import { allPlays, arePlans, titles } from "./cards";
import { choicesFor, emptyPlaces, wordsFor } from "./forms";
import { Job } from "./Job";
import { Plays } from "./Plays";
import { Reason } from "./Reason";
import { useLarceny } from "./types";
import { useCardWords } from "./useCardWords";
import { question } from "./wording";

/** The Chief, or a voter, goes through the piles one by one, and sends all their picks at the end. */
export function GiveVerdict({ action }: { action: Action }) {
  const { view, table } = useLarceny();
  const { play, pending } = useMove();
  const [position, setPosition] = useDraft("pile", 0);
  const [winners, setWinners] = useDraft("picks", emptyPlaces(table.piles.length));
  const [reasons, setReason] = useCardWords("reason", allPlays(table));
  const pile = table.piles[position];
  if (!pile) return null;
  const picked = winners[position] ?? undefined;
  const last = position === table.piles.length - 1;
  const offered = choiceField(action, `winner_${position + 1}`)?.options.map(({ value }) => value) ?? [];
  const plays = pile.plays.filter(({ id }) => offered.includes(id));
  const votes = table.shape.decider === "crew";
  const confirm = last ? (votes ? "Cast my vote" : "Approve it") : "Next Catch";
  const submit = () =>
    play(action.name, { ...choicesFor("winner", winners), ...wordsFor(action, "reason", winners, reasons) });
  return (
    <>
      <Job brief now={table.piles.length > 1 ? position : undefined} />
      <section className="lar-section" key={position}>
        <Asked leads>
          <Headline>{question(view, pile)}</Headline>
          <p className="lar-hint quiet">
            {pile.catches.length > 1 && `${titles(pile.catches)}. `}
            {table.piles.length > 1 && `Catch ${position + 1} of ${table.piles.length}: `}
            {count(plays.length, arePlans(plays) ? "plan" : "card")}
            {votes ? " besides yours." : pile.plays[0]?.seat === null ? ", with no names yet." : "."}
          </p>
        </Asked>
        <Plays plays={plays} picked={picked} onPick={(id) => setWinners(winners.with(position, id))} />
      </section>
      <ActionBar
        above={
          picked && (
            <Reason
              action={action}
              name={`reason_${position + 1}`}
              value={reasons[picked] ?? ""}
              onChange={(text) => setReason(picked, text)}
            />
          )
        }
      >
        {position > 0 && <Button onClick={() => setPosition(position - 1)}>Back</Button>}
        <Button
          variant="gold"
          arrow
          disabled={pending || !picked}
          onClick={() => (last ? submit() : setPosition(position + 1))}
        >
          {picked ? confirm : "Pick the winner"}
        </Button>
      </ActionBar>
    </>
  );
}
