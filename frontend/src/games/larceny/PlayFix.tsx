import type { Action } from "../../api/types";
import { CardStrip, Slot } from "../../kit";
import { choiceField, useDraft } from "../../table";
import { allOf } from "./awards";
import { face } from "./cards";
import { Job } from "./Job";
import { OneCardForm } from "./OneCardForm";
import { type Card, useLarceny } from "./types";

/** One Fix: for every Catch on the table, for the twisted one, or for whichever the player chooses. */
export function PlayFix({ action }: { action: Action }) {
  const { table } = useLarceny();
  const [chosen, choose] = useDraft("place", 0);
  const chooses = choiceField(action, "catch") !== undefined;
  const target = chooses ? chosen : (table.modifier?.catch ?? (table.catches.length === 1 ? 0 : null));
  const all = allOf(table.catches.length);
  const mine = (card: Card | undefined) =>
    card ? (
      <CardStrip {...face(card)} label={target === null ? `Your Fix for ${all}` : "Your Fix"} className="lar-placed" />
    ) : (
      <Slot selected>{target === null ? `One Fix has to beat ${all}. Tap a card below.` : "Tap a card below"}</Slot>
    );
  const other = (position: number) =>
    chooses && <Slot onSelect={() => choose(position)}>Play on Catch {position + 1} instead</Slot>;
  return (
    <OneCardForm
      action={action}
      confirm="Play it face down"
      rest={chooses ? { catch: table.catches.slice(chosen, chosen + 1).map(({ id }) => id) } : {}}
    >
      {(card) => (
        <>
          <Job
            under={(position) => (position === target ? mine(card) : other(position))}
            now={table.modifier?.catch}
            asked={target ?? table.catches.length - 1}
          />
          {target === null && <div className="lar-section lar-narrow">{mine(card)}</div>}
          {chooses && (
            <p className="lar-section lar-aside quiet">A Fix from the smaller pile twists its Catch, for a point.</p>
          )}
        </>
      )}
    </OneCardForm>
  );
}
