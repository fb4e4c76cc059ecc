import type { ReactNode } from "react";
import type { Action, Filling } from "../../api/types";
import { ActionBar, Button, CardStrip, Slot, TextArea } from "../../kit";
import { choiceField, findAction, textField, useDraft, useMove } from "../../table";
import { among, face } from "./cards";
import { Job } from "./Job";
import { MyHand } from "./MyHand";
import { type Card, useLarceny } from "./types";

/** Leaves a shared decision to the AI or to the other people. */
export function PassButtons() {
  const { view } = useLarceny();
  const { play, pending } = useMove();
  const people = view.waiting_on.filter((seat) => view.seats[seat]?.kind === "human");
  const action = findAction(view, "ask_ai") ?? (people.length > 1 ? findAction(view, "pass") : undefined);
  return (
    action && (
      <Button disabled={pending} onClick={() => play(action.name)}>
        {action.label}
      </Button>
    )
  );
}

interface OneCardProps {
  action: Action;
  /** The gold button. */
  confirm: string;
  /** The form’s other fields. */
  rest?: Filling;
  /** How long the draft lasts, when that is longer than the step. */
  scope?: string;
  /** The table above the hand, given the card that is picked. */
  children?: (card: Card | undefined) => ReactNode;
}

/** The hand and the bar for any play of one card with a pitch. */
export function OneCardForm({ action, confirm, rest = {}, scope, children }: OneCardProps) {
  const { play, pending } = useMove();
  const [picked, pick] = useDraft<string | null>("card", null);
  const [card] = among(useLarceny().table.hand, [picked]);
  const [text, setText] = useDraft("pitch", "", scope);
  const pitch = textField(action, "pitch");
  const cardField = choiceField(action, "card") ? "card" : "fix";
  const ready = card && text.trim().length >= (pitch?.min ?? 0);

  async function submit() {
    if (!card) return;
    const played = await play(action.name, { ...rest, [cardField]: [card.id], ...(pitch && { pitch: text }) });
    if (played && scope) setText("");
  }

  return (
    <>
      {children?.(card)}
      <MyHand
        hint="Pick one"
        selected={card ? [card.id] : []}
        onSelect={({ id }) => pick(id === card?.id ? null : id)}
      />
      <ActionBar
        above={
          pitch &&
          (card || text) && (
            <TextArea
              label={pitch.min ? pitch.label : `${pitch.label}, if you have one`}
              rows={1}
              maxLength={pitch.max}
              value={text}
              onChange={setText}
            />
          )
        }
      >
        <Button variant="gold" arrow disabled={pending || !ready} onClick={submit}>
          {confirm}
        </Button>
      </ActionBar>
    </>
  );
}

/** One Fix: for every Catch on the table, for the twisted one, or for whichever the player chooses. */
export function PlayFix({ action }: { action: Action }) {
  const { table } = useLarceny();
  const [chosen, choose] = useDraft("place", 0);
  const chooses = choiceField(action, "catch") !== undefined;
  const target = chooses ? chosen : (table.modifier?.catch ?? (table.catches.length === 1 ? 0 : null));
  const mine = (card: Card | undefined) =>
    card ? (
      <CardStrip {...face(card)} label={target === null ? "Your Fix for both" : "Your Fix"} className="lar-placed" />
    ) : (
      <Slot selected>{target === null ? "One Fix has to beat both. Tap a card below." : "Tap a card below"}</Slot>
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
          <Job under={(position) => (position === target ? mine(card) : other(position))} />
          {target === null && <div className="lar-section lar-narrow">{mine(card)}</div>}
          {chooses && (
            <p className="lar-section lar-aside quiet">A Fix from the smaller pile twists its Catch, for a point.</p>
          )}
        </>
      )}
    </OneCardForm>
  );
}
