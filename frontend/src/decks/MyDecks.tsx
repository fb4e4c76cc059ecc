import { useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { Link, useLocation } from "wouter";
import { answer, api } from "../api/client";
import { rulesetsQuery } from "../api/rulesets";
import type { Schemas } from "../api/types";
import { billing } from "../games/catalogue";
import { ActionBar, Button, Dialog, Failure, Icon, Loading, Notice, Page, TextField } from "../kit";
import { count } from "../lib/words";
import { GamePicker } from "../setup/Pickers";
import { MAX_NAME, useDeckChange, useOwnDecks } from "./queries";
import "../pages/TableTicket.css";

function NewDeck({ onClose }: { onClose: () => void }) {
  const form = useId();
  const [, navigate] = useLocation();
  const { data: rulesets = [] } = useQuery(rulesetsQuery);
  const [chosen, setChosen] = useState<string>();
  const [name, setName] = useState("");
  const ruleset = (chosen ?? rulesets[0]?.key) as Schemas["RulesetEnum"];
  const make = useDeckChange(() => answer(api.POST("/api/v1/me/decks", { body: { ruleset, name } })));
  return (
    <Dialog
      title="New deck"
      dark
      onClose={onClose}
      footer={
        <Button variant="gold" arrow type="submit" form={form} disabled={make.isPending || !ruleset}>
          Make it
        </Button>
      }
    >
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          make.mutate(undefined, { onSuccess: ({ id }) => navigate(`/decks/${id}`) });
        }}
      >
        <GamePicker rulesets={rulesets} value={ruleset} onChange={({ key }) => setChosen(key)} />
        <TextField
          label="Name"
          placeholder="Office party"
          required
          maxLength={MAX_NAME}
          autoComplete="off"
          value={name}
          error={make.error?.message}
          onChange={(event) => setName(event.target.value)}
        />
      </form>
    </Dialog>
  );
}

function DeckTicket({ deck }: { deck: Schemas["OwnDeckSummary"] }) {
  const game = billing(deck.ruleset);
  return (
    <Link className="ticket on-paper" href={`/decks/${deck.id}`} data-ruleset={deck.ruleset}>
      <span className="ticket-stub">
        <Icon name={game.icon} />
      </span>
      <span className="ticket-words">
        <span className="ticket-headline">{deck.name}</span>
        <span>
          {game.name} · {count(deck.card_count, "card")}
        </span>
      </span>
      <Icon name="arrow" />
    </Link>
  );
}

export function MyDecks() {
  const { data: decks, error, refetch } = useOwnDecks();
  const [making, setMaking] = useState(false);
  return (
    <Page title="My decks">
      {!decks && (error ? <Failure error={error} retry={refetch} /> : <Loading />)}
      {decks?.length === 0 && (
        <Notice icon="card-draw" title="No decks yet">
          A dozen of your own jokes is enough: they are dealt first, among the usual cards. Nobody sees a deck until you
          play or share it.
        </Notice>
      )}
      {!!decks?.length && (
        <ul className="stack">
          {decks.map((deck) => (
            <li key={deck.id}>
              <DeckTicket deck={deck} />
            </li>
          ))}
        </ul>
      )}
      <ActionBar>
        <Button variant="gold" icon="plus" onClick={() => setMaking(true)}>
          New deck
        </Button>
      </ActionBar>
      {making && <NewDeck onClose={() => setMaking(false)} />}
    </Page>
  );
}
