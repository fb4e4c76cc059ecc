import { useId, useRef, useState } from "react";
import { ApiError, answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { Button, Choices, Confirm, Dialog, TextArea, TextField, toast } from "../kit";
import { CardPrint } from "../kit/Card";
import { humanize, listOf } from "../lib/words";
import { ColumnField, IconChoices, Toggles } from "./CardFields";
import { at, MAX_TEXT, MAX_TITLE, type OwnDeck, type StoredCard, useDeckChange } from "./queries";

/** A card as it is being typed. One that is stored has its `id`. */
export type CardDraft = Required<Schemas["CardCellsRequest"]> & { id?: number };

export const emptyDraft = (kind: string): CardDraft => ({ kind, title: "", text: "", tags: [], icon: "", traits: {} });

export const draftOf = ({ id, kind, title, text, tags, icon, traits }: StoredCard): CardDraft => ({
  id,
  kind,
  title,
  text,
  tags,
  icon,
  traits,
});

const CARD = "/api/v1/me/decks/{deck_id}/cards/{card_id}";

interface CardEditorProps {
  deck: OwnDeck;
  draft: CardDraft;
  onChange: (draft: CardDraft) => void;
  onClose: () => void;
}

/** Rewrites a stored card, or stays open for one new card after another. */
export function CardEditor({ deck, draft, onChange, onClose }: CardEditorProps) {
  const form = useId();
  const title = useRef<HTMLInputElement>(null);
  const [deleting, setDeleting] = useState(false);
  const { id, ...body } = draft;
  const params = { path: { deck_id: deck.id, card_id: id ?? 0 } };
  const save = useDeckChange(() =>
    answer(id ? api.PUT(CARD, { params, body }) : api.POST("/api/v1/me/decks/{deck_id}/cards", { ...at(deck), body })),
  );
  const remove = useDeckChange(() => answer(api.DELETE(CARD, { params })));
  const set = (changes: Partial<CardDraft>) => onChange({ ...draft, ...changes });
  const { columns = [], tags = [] } = deck.kinds.find(({ kind }) => kind === draft.kind) ?? {};
  const errors = save.error instanceof ApiError ? save.error.errors : {};
  const fault = errors.title ? remove.error : (save.error ?? remove.error);
  const lost = Object.keys(draft.traits).filter(
    (name) => draft.traits[name] && !columns.some((column) => column.name === name),
  );

  function saved(card: StoredCard) {
    if (id) return onClose();
    toast(`Added “${card.title}”.`);
    onChange(emptyDraft(draft.kind));
    title.current?.focus();
  }

  return (
    <Dialog
      title={id ? "Edit the card" : "Write a card"}
      onClose={onClose}
      footer={
        <div className="stack">
          {fault && (
            <p className="warning" role="alert">
              {fault.message}
            </p>
          )}
          <Button variant="gold" type="submit" form={form} disabled={save.isPending}>
            {id ? "Save" : "Add it"}
          </Button>
        </div>
      }
    >
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!save.isPending) save.mutate(undefined, { onSuccess: saved });
        }}
      >
        {deck.kinds.length > 1 && (
          <Choices
            label="Kind"
            value={draft.kind}
            options={deck.kinds.map(({ kind }) => ({ value: kind, label: humanize(kind) }))}
            onChange={(kind) => set({ kind })}
          />
        )}
        {lost.length > 0 && (
          <p className="warning">
            A {humanize(draft.kind)} has no {listOf(lost.map((name) => `“${humanize(name)}”`))}. Saving drops what you
            had there.
          </p>
        )}
        <div className="deck-writing">
          <div className="stack">
            <TextField
              ref={title}
              label="Title"
              required
              maxLength={MAX_TITLE}
              autoComplete="off"
              value={draft.title}
              error={errors.title}
              onChange={(event) => set({ title: event.target.value })}
            />
            <TextArea
              label="A line under it (optional)"
              maxLength={MAX_TEXT}
              value={draft.text}
              onChange={(text) => set({ text })}
            />
          </div>
          <div className="card card-sm" aria-hidden="true">
            <CardPrint card={{ ...body, id: "draft", title: draft.title || "Title" }} />
          </div>
        </div>
        <IconChoices title={draft.title} value={draft.icon} onChange={(icon) => set({ icon })} />
        {/* Where a game has one kind of card, these columns are what tells its cards apart. */}
        <details className="deck-more" open={deck.kinds.length === 1}>
          <summary>For the rules and the AI</summary>
          <div className="stack">
            {tags.length + draft.tags.length > 0 && (
              <Toggles
                label="Tags"
                hint="Two or three, strongest first, help the built-in judge."
                options={[...new Set([...tags, ...draft.tags])]}
                value={draft.tags}
                onChange={(chosen) => set({ tags: chosen })}
              />
            )}
            {columns.map((column) => (
              <ColumnField
                key={column.name}
                column={column}
                value={draft.traits[column.name] ?? ""}
                onChange={(value) => set({ traits: { ...draft.traits, [column.name]: value } })}
              />
            ))}
          </div>
        </details>
        {id && (
          <Button icon="trash-can" disabled={remove.isPending} onClick={() => setDeleting(true)}>
            Delete the card
          </Button>
        )}
      </form>
      {deleting && (
        <Confirm
          title="Delete it?"
          action="Delete"
          onConfirm={() => remove.mutate(undefined, { onSuccess: onClose })}
          onClose={() => setDeleting(false)}
        >
          “{draft.title}” leaves this deck for good.
        </Confirm>
      )}
    </Dialog>
  );
}
