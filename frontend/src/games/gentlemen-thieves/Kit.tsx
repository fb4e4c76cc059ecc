import { Card, CardStrip, Hand, Slot } from "../../kit";
import { useMedia } from "../../lib/media";
import { nameOf } from "../../table";
import { type Card as CardData, useThieves } from "./types";
import type { Scheme } from "./useScheme";

function Heading({ title, hint }: { title: string; hint?: string }) {
  return (
    <div className="spread">
      <h2>{title}</h2>
      {hint && <p className="quiet">{hint}</p>}
    </div>
  );
}

function Strips({ cards, scheme }: { cards: readonly CardData[]; scheme: Scheme }) {
  const keyboard = useMedia("(hover: hover)");
  function label(card: CardData): string | undefined {
    const [tag] = scheme.forbidden(card);
    return keyboard && scheme.hotkey(card) ? `${tag ?? card.kind} · ${scheme.hotkey(card)}` : tag;
  }
  return cards.map((card) => (
    <li key={card.id} className="deal" data-forbidden={scheme.forbidden(card)[0]}>
      <CardStrip card={card} label={label(card)} {...scheme.pickable(card)} />
    </li>
  ));
}

/** On a phone the Thief's cards stay in sight, in one row, while the table scrolls. */
export function PinnedKit({ scheme }: { scheme: Scheme }) {
  const { table } = useThieves();
  const among = (cards: readonly CardData[], { id }: CardData) => cards.some((card) => card.id === id);
  const origin = (card: CardData) => (among(table.pool, card) ? "Pool" : among(table.played, card) ? "Played" : null);
  const pool = scheme.reach.filter((card) => among(table.pool, card)).length;
  return (
    <Hand
      pinned
      title="Your Gear"
      hint={pool > 0 ? "Swipe for the pool: one a turn" : "Tap to use"}
      cards={scheme.reach}
      selected={scheme.picked.map(({ id }) => id)}
      onSelect={scheme.toggle}
      numberKeys={false}
      cardProps={(card) => {
        const [tag] = scheme.forbidden(card);
        const badge = [origin(card), tag].filter(Boolean).join(" · ");
        return { badge, hotkey: scheme.hotkey(card), className: tag && "gt-forbidden" };
      }}
    />
  );
}

/** Everything that a Plan can be made of: the hand, the pool, stolen Loot and what has been played this turn. */
export function Kit({ scheme }: { scheme: Scheme }) {
  const { view, table } = useThieves();
  const stolen = table.street.find(({ seat }) => seat === view.you)?.stolen ?? [];
  const thiefLoot = view.you === table.thief ? [] : (table.street[table.thief]?.stolen ?? []);
  const spare = table.played.filter(({ id }) => !table.plan?.cards.some((card) => card.id === id));
  const shelves = [
    { title: "Played this turn", hint: "Can be used again", cards: spare },
    { title: "Your Loot", hint: "Good for one turn", cards: stolen },
    { title: "The Thief’s Loot", cards: thiefLoot },
  ];
  return (
    <div className="gt-kit">
      {table.hand.length > 0 && (
        <section aria-label="Your hand">
          <Heading title="Your hand" hint={scheme.form ? "Tap to use" : "Only you see these"} />
          <ul className="gt-hand">
            {table.hand.map((card, index) => (
              <li
                key={card.id}
                className="deal"
                style={{ "--order": index }}
                data-forbidden={scheme.forbidden(card)[0]}
              >
                <Card
                  card={card}
                  size="fill"
                  badge={scheme.forbidden(card)[0]}
                  hotkey={scheme.hotkey(card)}
                  {...scheme.pickable(card)}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      {shelves.map(
        ({ title, hint, cards }) =>
          cards.length > 0 && (
            <section key={title} aria-label={title}>
              <Heading title={title} hint={hint} />
              <ul className="gt-strips">
                <Strips cards={cards} scheme={scheme} />
              </ul>
            </section>
          ),
      )}
      <section aria-label="Gear pool">
        <Heading title="Gear pool" hint="One card a turn" />
        <ul className="gt-strips">
          <Strips cards={table.pool} scheme={scheme} />
          {table.from_pool && (
            <li>
              <Slot>{nameOf(view, table.thief)} took one</Slot>
            </li>
          )}
        </ul>
      </section>
    </div>
  );
}
