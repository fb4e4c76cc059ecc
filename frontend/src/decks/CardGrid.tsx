import { useState } from "react";
import type { Schemas } from "../api/types";
import { Button, Card, Choices, TextField } from "../kit";
import { count, humanize } from "../lib/words";

type Printed = Schemas["PrintedCard"];

const PAGE = 60;
const WORTH_SIFTING = 16;

export function PrintedCard({ card, onSelect }: { card: Printed; onSelect?: () => void }) {
  return (
    <Card
      card={{ ...card, id: `${card.kind}:${card.title}` }}
      kinds={card.marks.length > 0 ? card.marks : undefined}
      value={card.value}
      rule={card.rule}
      badge={card.lacks ? "Needs a type" : undefined}
      size="fill"
      onSelect={onSelect}
    />
  );
}

/** Cards laid out face up. A long list comes a page at a time, and can be sifted. */
export function CardGrid<T extends Printed>({ cards, onSelect }: { cards: T[]; onSelect?: (card: T) => void }) {
  const [chosenKind, setKind] = useState("");
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE);
  const kinds = [...new Set(cards.map((card) => card.kind))].sort();
  const sifts = cards.length > WORTH_SIFTING;
  const kind = sifts && kinds.includes(chosenKind) ? chosenKind : "";
  const words = sifts ? search.trim().toLowerCase() : "";
  const found = cards.filter(
    (card) => (!kind || card.kind === kind) && `${card.title} ${card.text}`.toLowerCase().includes(words),
  );
  return (
    <section className="stack" aria-label="Cards">
      {sifts && (
        <div className="deck-sieve">
          {kinds.length > 1 && (
            <Choices
              label="Show"
              value={kind}
              onChange={setKind}
              options={["", ...kinds].map((each) => ({
                value: each,
                label: humanize(each || "all"),
                hint: cards.filter((card) => !each || card.kind === each).length,
              }))}
            />
          )}
          <TextField label="Search" type="search" value={search} onChange={(event) => setSearch(event.target.value)} />
        </div>
      )}
      {found.length === 0 && <p className="quiet">No card matches.</p>}
      <ul className="deck-grid">
        {found.slice(0, shown).map((card) => (
          <li key={`${card.kind}:${card.title}`}>
            <PrintedCard card={card} onSelect={onSelect && (() => onSelect(card))} />
          </li>
        ))}
      </ul>
      {found.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)} hint={`${count(found.length - shown, "card")} to go`}>
          Show more
        </Button>
      )}
    </section>
  );
}
