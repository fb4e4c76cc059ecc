import { useState } from "react";
import { isRefusal } from "../api/client";
import { useMode } from "../api/rulesets";
import { ActionBar, Button, ButtonLink, Failure, Loading, Notice, Page } from "../kit";
import { count } from "../lib/words";
import { useOpenTable } from "../setup/openTable";
import { type CardDraft, CardEditor, draftOf, emptyDraft } from "./CardEditor";
import { CardGrid } from "./CardGrid";
import { DeckSettings } from "./DeckSettings";
import { ImportList } from "./ImportList";
import { type OwnDeck, useOwnDeck } from "./queries";
import { ShareDeck } from "./ShareDeck";

const MAX_TABLE_NAME = 60;

function PlayButtons({ deck, solo }: { deck: OwnDeck; solo: NonNullable<OwnDeck["solo"]> }) {
  const { open, busy } = useOpenTable();
  const mode = useMode({ ruleset: deck.ruleset, mode: solo.mode });
  // Under an AI Chief, its maker holds cards in every round.
  const options = mode?.options.some(({ key }) => key === "chief") ? { chief: "ai" } : undefined;
  const game = { ...solo, ruleset: deck.ruleset, name: [...deck.name].slice(0, MAX_TABLE_NAME).join(""), options };
  return (
    <>
      <Button icon="domino-mask" disabled={busy || !mode} onClick={() => open({ game, start: true })}>
        Try it solo
      </Button>
      <ButtonLink icon="poker-hand" href={`/new?game=${deck.ruleset}&decks=${solo.decks.join(",")}`}>
        Host a table
      </ButtonLink>
    </>
  );
}

function standing({ card_count, shortfall, solo }: OwnDeck): string {
  const cards = count(card_count, "card");
  if (!shortfall) return `${cards}: enough to play on their own.`;
  return solo ? `${cards}, dealt first when mixed with the usual deck.` : `${cards}. ${shortfall}`;
}

function Workbench({ deck }: { deck: OwnDeck }) {
  const [open, setOpen] = useState<"write" | "import" | "share" | "settings">();
  // These two outlast their sheets, so that a stray tap beside one loses no typing.
  const [fresh, setFresh] = useState(() => emptyDraft(deck.kinds[0]?.kind ?? ""));
  const [pasted, setPasted] = useState("");
  const [edited, setEdited] = useState<CardDraft>();
  const close = () => setOpen(undefined);
  return (
    <Page title={deck.name} back="/decks" ruleset={deck.ruleset} wide>
      <div className="stack">
        {deck.description && <p>{deck.description}</p>}
        {deck.card_count > 0 && <p className="quiet">{standing(deck)}</p>}
        <div className="deck-tools">
          {deck.solo && <PlayButtons deck={deck} solo={deck.solo} />}
          {deck.card_count > 0 && (
            <Button icon="linked-rings" onClick={() => setOpen("share")}>
              Share
            </Button>
          )}
          <Button icon="gears" onClick={() => setOpen("settings")}>
            Settings
          </Button>
        </div>
      </div>
      {deck.card_count > 0 ? (
        <CardGrid cards={[...deck.cards].reverse()} onSelect={(card) => setEdited(draftOf(card))} />
      ) : (
        <Notice icon="quill-ink" title="A blank deck">
          Write a card, paste a list, or bring a spreadsheet.
        </Notice>
      )}
      <ActionBar>
        <Button onClick={() => setOpen("import")}>Add a list</Button>
        <Button variant="gold" onClick={() => setOpen("write")}>
          Write a card
        </Button>
      </ActionBar>
      {open === "write" && <CardEditor deck={deck} draft={fresh} onChange={setFresh} onClose={close} />}
      {edited && <CardEditor deck={deck} draft={edited} onChange={setEdited} onClose={() => setEdited(undefined)} />}
      {open === "import" && <ImportList deck={deck} text={pasted} onText={setPasted} onClose={close} />}
      {open === "share" && <ShareDeck deck={deck} onClose={close} />}
      {open === "settings" && <DeckSettings deck={deck} onClose={close} />}
    </Page>
  );
}

export function DeckPage({ id }: { id: number }) {
  const { data: deck, error, refetch } = useOwnDeck(id);
  if (deck && !isRefusal(error)) return <Workbench deck={deck} />;
  return (
    <Page title="My decks" back="/decks">
      {!error && <Loading />}
      {error && !isRefusal(error) && <Failure error={error} retry={refetch} />}
      {isRefusal(error) && (
        <Notice icon="treasure-map" title="No such deck" action={<ButtonLink href="/decks">My decks</ButtonLink>}>
          It was deleted, or is someone else’s. They can send you a link to it from Share.
        </Notice>
      )}
    </Page>
  );
}
