import type { ReactNode } from "react";
import type { Action, Filling } from "../../api/types";
import { ActionBar, Button, TextArea } from "../../kit";
import { choiceField, textField, useDraft, useMove } from "../../table";
import { among } from "./cards";
import { MyHand } from "./MyHand";
import { type Card, useLarceny } from "./types";

interface OneCardProps {
  action: Action;
  /** The gold button. */
  confirm: string;
  /** The form’s other fields. */
  rest?: Filling;
  /** How long the draft lasts, when that is longer than the step. */
  scope?: string;
  /** The table above the hand, given the card that is picked. The hand then makes way for it. */
  children?: (card: Card | undefined) => ReactNode;
}

/** The hand and the bar for any play of one card with a pitch. */
export function OneCardForm({ action, confirm, rest = {}, scope, children }: OneCardProps) {
  const { play, pending } = useMove();
  const [picked, pick] = useDraft<string | null>("card", null, scope);
  const { table } = useLarceny();
  const [card] = among(table.hand, [picked]);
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
        hint={table.shape.aim === "worst" ? "Pick your worst" : "Pick one"}
        pinned={!(card && children)}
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
          {card && !ready ? "Now say what you do" : confirm}
        </Button>
      </ActionBar>
    </>
  );
}
