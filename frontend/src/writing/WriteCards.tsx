import { useMutation } from "@tanstack/react-query";
import { type FormEvent, useId, useState } from "react";
import { answerOnce, api } from "../api/client";
import type { View } from "../api/types";
import { MAX_TEXT, MAX_TITLE } from "../decks/queries";
import { Button, Card, Choices, Dialog, Switch, TextField, toast } from "../kit";
import type { Stroke } from "../kit/Drawing";
import { humanize } from "../lib/words";
import { isHost, isOver, useTable } from "../table/context";
import { useDraft } from "../table/useDraft";
import { useCommand } from "../table/useMove";
import { CardList } from "./CardList";
import { DrawButton } from "./DrawingPad";
import { useDraw } from "./requests";
import "./writing.css";

const HINTS: Record<string, string> = {
  score: "What to steal",
  catch: "What is in the way",
  fix: "What gets you past",
  room: "What is in the way",
  gear: "What gets you past",
};
const NOTHING = { title: "", text: "", strokes: [] as Stroke[] };

/** The host keeps the way in when it is off, to turn it on again or to remove a card. */
export const mayWriteCards = (view: View) =>
  view.you !== null && !isOver(view) && view.card_kinds.length > 0 && (view.table_cards || isHost(view));

export function WriteCardsDialog({ onClose }: { onClose: () => void }) {
  const { view } = useTable();
  const { change } = useCommand();
  const draw = useDraw();
  const form = useId();
  // Not `useWords`: no move carries these, and a card is still worth finishing in a later round.
  const [draft, setDraft] = useDraft("card", { kind: "", ...NOTHING }, "always");
  const { title, text, strokes } = draft;
  const kind = view.card_kinds.includes(draft.kind) ? draft.kind : (view.card_kinds[0] ?? "");
  const write = useMutation({
    mutationFn() {
      const [path, body] = [{ id: view.id }, { kind, title, text }];
      return answerOnce([path, body], (header) =>
        api.POST("/api/v1/games/{id}/cards", { params: { path, header }, body }),
      );
    },
    onSuccess(card) {
      if (strokes.length > 0) draw(card.id, strokes);
      setDraft({ kind, ...NOTHING });
      toast(`“${card.title}” is in the deck.`);
    },
  });
  const named = title.trim() !== "";

  function submit(event: FormEvent) {
    event.preventDefault();
    if (named && !write.isPending) write.mutate();
  }

  return (
    <Dialog
      title="Write a card"
      onClose={onClose}
      footer={
        view.table_cards && (
          <Button type="submit" form={form} variant="gold" disabled={!named || write.isPending}>
            Slip it into the deck
          </Button>
        )
      }
    >
      {view.table_cards && (
        <form id={form} className="stack written-form" onSubmit={submit}>
          <Choices
            label="Kind"
            options={view.card_kinds.map((value) => ({ value, label: humanize(value), hint: HINTS[value] }))}
            value={kind}
            onChange={(chosen) => setDraft({ ...draft, kind: chosen })}
          />
          <TextField
            label="Title"
            autoComplete="off"
            maxLength={MAX_TITLE}
            value={title}
            error={write.error?.message}
            onChange={(event) => setDraft({ ...draft, title: event.target.value })}
          />
          <TextField
            label="Small print (optional)"
            autoComplete="off"
            maxLength={MAX_TEXT}
            value={text}
            onChange={(event) => setDraft({ ...draft, text: event.target.value })}
          />
          <div className="written-preview">
            <Card
              card={{ id: "draft", kind, title: title || "…", text, icon: "quill-ink", drawing: strokes }}
              size="sm"
            />
            <div className="stack">
              <DrawButton strokes={strokes} onChange={(drawn) => setDraft({ ...draft, strokes: drawn })} />
              <p className="quiet">It is dealt soon, and your name appears on it when it turns up.</p>
            </div>
          </div>
        </form>
      )}
      <CardList />
      {isHost(view) && (
        <Switch
          label="Players may write and draw"
          hint="Cards that are written already stay"
          checked={view.table_cards}
          onChange={(table_cards) => change({ table_cards })}
        />
      )}
    </Dialog>
  );
}

/** Something to do in the lobby while the others arrive. */
export function WriteCardsButton() {
  const { view } = useTable();
  const [open, setOpen] = useState(false);
  return (
    <>
      {mayWriteCards(view) && (
        <Button
          icon="quill-ink"
          hint={view.table_cards ? "Put your own jokes in the deck" : "Turned off"}
          onClick={() => setOpen(true)}
        >
          Write a card
        </Button>
      )}
      {open && mayWriteCards(view) && <WriteCardsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
