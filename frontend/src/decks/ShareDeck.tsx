import { useState } from "react";
import { answer, api } from "../api/client";
import { Button, Confirm, Dialog, Switch, toast } from "../kit";
import { CopyLink, QrCode } from "../kit/Share";
import { at, type OwnDeck, useDeckChange } from "./queries";

const FILE_TYPES = ["xlsx", "csv", "tsv"];

const OFFERS: Record<string, string> = {
  draft: "The curators have your deck, and have not decided yet.",
  published: "The curators have published your deck for every host.",
  retired: "The curators have put your deck aside.",
};

const onError = (error: Error) => toast(error.message);

export function ShareDeck({ deck, onClose }: { deck: OwnDeck; onClose: () => void }) {
  const [offering, setOffering] = useState(false);
  const share = useDeckChange((shared: boolean) =>
    answer(api.PATCH("/api/v1/me/decks/{deck_id}", { ...at(deck), body: { shared } })),
  );
  const offer = useDeckChange(() => answer(api.POST("/api/v1/me/decks/{deck_id}/offer", at(deck))));
  return (
    <Dialog title="Share the deck" onClose={onClose}>
      <Switch
        label="Share by a link"
        hint="Whoever has it can read the cards and keep a copy."
        checked={share.isPending ? share.variables : deck.share_url !== null}
        onChange={(shared) => share.mutate(shared, { onError })}
      />
      {deck.share_url && (
        <>
          <CopyLink label="Link to the deck" url={deck.share_url} />
          <div className="deck-qr">
            <QrCode url={deck.share_url} />
          </div>
        </>
      )}
      <h3>Export</h3>
      <p className="quiet">Edit it in a spreadsheet, and bring it back with “Add a list”.</p>
      <div className="deck-pair">
        {FILE_TYPES.map((type) => (
          <a key={type} className="button button-outline" href={`/api/v1/me/decks/${deck.id}/export/${type}`} download>
            {type.toUpperCase()}
          </a>
        ))}
      </div>
      <h3>For every host</h3>
      <p className="quiet" role="status">
        {OFFERS[deck.offer ?? ""] ?? "This server’s curators can publish a copy of it."}
      </p>
      {deck.offer !== "draft" && (
        <Button disabled={offer.isPending} onClick={() => setOffering(true)}>
          {deck.offer ? "Offer it again" : "Offer it to the curators"}
        </Button>
      )}
      {offering && (
        <Confirm
          title="Offer it?"
          action="Offer the deck"
          onConfirm={() => offer.mutate(undefined, { onError })}
          onClose={() => setOffering(false)}
        >
          The curators get a copy as it is now, with your name. They may edit and publish it, and you cannot take it
          back.
        </Confirm>
      )}
    </Dialog>
  );
}
