import type { ReactNode } from "react";
import type { Action, Filling } from "../../api/types";
import { ActionBar, Button, TextArea } from "../../kit";
import { choiceField, findAction, textField, useDraft, useMove } from "../../table";
import { among } from "./cards";
import { MyHand } from "./MyHand";
import { type Card, type LarcenyView, useLarceny } from "./types";
import { useCardWords } from "./useCardWords";

/** The ways to leave a shared decision to others. With no other person to leave it to, the two come to the same. */
function waysToPass(view: LarcenyView): Action[] {
  const [pass, askAi] = [findAction(view, "pass"), findAction(view, "ask_ai")];
  const shared = view.waiting_on.some((seat) => seat !== view.you && view.team.includes(seat));
  return [(shared || !askAi) && pass, askAi].filter((action) => !!action);
}

interface OneCardProps {
  action: Action;
  /** The gold button. */
  confirm: string;
  /** The form’s other fields. */
  rest?: Filling;
  /** How long the pick lasts, when that is longer than the step. */
  scope?: string;
  /** The table above the hand, given the card that is picked. The hand then makes way for it. */
  children?: (card: Card | undefined) => ReactNode;
}

/** The hand and the bar for any play of one card with a pitch. */
export function OneCardForm({ action, confirm, rest = {}, scope, children }: OneCardProps) {
  const { view, table } = useLarceny();
  const { play, pending } = useMove();
  const [picked, pick] = useDraft<string | null>("card", null, scope);
  const [pitches, setPitch] = useCardWords("pitch", table.hand);
  const [card] = among(table.hand, [picked]);
  const text = pitches[card?.id ?? ""] ?? "";
  const pitch = textField(action, "pitch");
  const cardField = choiceField(action, "card") ? "card" : "fix";
  const ready = card && text.trim().length >= (pitch?.min ?? 0);
  const passes = card ? [] : waysToPass(view);
  const submit = () => card && play(action.name, { ...rest, [cardField]: [card.id], ...(pitch && { pitch: text }) });

  return (
    <>
      {children?.(card)}
      <MyHand
        hint={table.shape.aim === "worst" ? "Pick your worst" : "Pick one"}
        pinned={!(card && children)}
        selected={card ? [card.id] : []}
        onSelect={({ id }) => pick(id === card?.id ? null : id)}
        badge={({ id }) => (id === card?.id ? "Your pick" : pitches[id] && "Pitched")}
      />
      <ActionBar
        above={
          pitch &&
          card && (
            <TextArea
              label={pitch.min ? pitch.label : `${pitch.label}, if you have one`}
              rows={1}
              maxLength={pitch.max}
              value={text}
              onChange={(words) => setPitch(card.id, words)}
            />
          )
        }
      >
        {passes.map(({ name, label }) => (
          <Button key={name} disabled={pending} onClick={() => play(name)}>
            {label}
          </Button>
        ))}
        {passes.length < 2 && (
          <Button variant="gold" arrow={Boolean(card)} disabled={pending || !ready} onClick={submit}>
            {card ? (ready ? confirm : "Now say what you do") : "Pick a card"}
          </Button>
        )}
      </ActionBar>
    </>
  );
}
