import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api, queryClient } from "../api/client";
import { useMe } from "../api/session";
import { useOwnDecks } from "../decks/queries";
import { Button, ButtonLink, Choices, Dialog, TextField } from "../kit";
import { count } from "../lib/words";
import { isHost, useTable } from "../table/context";
import { at } from "../table/source";
import { CardList } from "./CardList";
import { useTableCards } from "./requests";
import "./writing.css";

const MAX_NAME = 60;

function Keep() {
  const { view } = useTable();
  const decks = (useOwnDecks().data ?? []).filter(({ ruleset }) => ruleset === view.ruleset);
  const [name, setName] = useState(view.name || "Our own cards");
  const [into, setInto] = useState<number | null>(null);
  const keep = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/games/{id}/cards/keep", { ...at(view), body: { name, into } })),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["own-decks"] }),
  });
  if (keep.data)
    return (
      <>
        <p role="status">They are in “{keep.data.name}”, which you can choose at any of your tables.</p>
        <ButtonLink href={`/decks/${keep.data.id}`}>See the deck</ButtonLink>
      </>
    );
  return (
    <>
      {decks.length > 0 && (
        <Choices<number | null>
          label="Put them in"
          options={[{ value: null, label: "A new deck" }, ...decks.map(({ id, name }) => ({ value: id, label: name }))]}
          value={into}
          onChange={setInto}
        />
      )}
      {into === null && (
        <TextField
          label="Deck name"
          maxLength={MAX_NAME}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      )}
      {keep.error && (
        <p className="warning" role="alert">
          {keep.error.message}
        </p>
      )}
      <Button variant="gold" disabled={keep.isPending} onClick={() => keep.mutate()}>
        Keep them
      </Button>
    </>
  );
}

/** For the host, once the game is over. */
export function KeepCards() {
  const { view } = useTable();
  const me = useMe();
  const cards = useTableCards();
  const [open, setOpen] = useState(false);
  if (!isHost(view) || cards.length === 0) return null;
  return (
    <>
      <Button icon="quill-ink" hint={`The table wrote ${count(cards.length, "card")}`} onClick={() => setOpen(true)}>
        Keep the cards
      </Button>
      {open && (
        <Dialog title="Keep the cards" onClose={() => setOpen(false)}>
          {me?.is_guest ? (
            <ButtonLink href={`/account/sign-up?next=/t/${view.id}`}>Make an account to keep them as a deck</ButtonLink>
          ) : (
            <Keep />
          )}
          <CardList />
        </Dialog>
      )}
    </>
  );
}
