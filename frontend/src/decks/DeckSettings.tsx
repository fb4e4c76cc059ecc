import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { answer, api, queryClient } from "../api/client";
import { Button, Confirm, Dialog, TextArea, TextField, toast } from "../kit";
import { count } from "../lib/words";
import { at, MAX_NAME, MAX_TEXT, type OwnDeck, useDeckChange } from "./queries";

const DECK = "/api/v1/me/decks/{deck_id}";

export function DeckSettings({ deck, onClose }: { deck: OwnDeck; onClose: () => void }) {
  const [, navigate] = useLocation();
  const [name, setName] = useState(deck.name);
  const [description, setDescription] = useState(deck.description);
  const [deleting, setDeleting] = useState(false);
  const save = useDeckChange(() => answer(api.PATCH(DECK, { ...at(deck), body: { name, description } })));
  const remove = useMutation({
    mutationFn: () => answer(api.DELETE(DECK, at(deck))),
    onError: (error) => toast(error.message),
    onSuccess() {
      navigate("/decks", { replace: true });
      queryClient.removeQueries({ queryKey: ["own-decks"] });
    },
  });
  return (
    <Dialog title="Deck settings" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate(undefined, { onSuccess: onClose });
        }}
      >
        <TextField
          label="Name"
          required
          maxLength={MAX_NAME}
          value={name}
          error={save.error?.message}
          onChange={(event) => setName(event.target.value)}
        />
        <TextArea label="What it is (optional)" maxLength={MAX_TEXT} value={description} onChange={setDescription} />
        <Button variant="gold" type="submit" disabled={save.isPending}>
          Save
        </Button>
      </form>
      <Button icon="trash-can" disabled={remove.isPending} onClick={() => setDeleting(true)}>
        Delete the deck
      </Button>
      <p className="quiet">You can keep 30 decks, of up to 1,000 cards each.</p>
      {deleting && (
        <Confirm
          title="Delete it?"
          action="Delete"
          onConfirm={() => remove.mutate()}
          onClose={() => setDeleting(false)}
        >
          “{deck.name}” and its {count(deck.card_count, "card")} go for good. Games under way keep theirs.
        </Confirm>
      )}
    </Dialog>
  );
}
