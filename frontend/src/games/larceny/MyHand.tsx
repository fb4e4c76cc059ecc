import { type ReactNode, useState } from "react";
import type { Action } from "../../api/types";
import { Button, CardStrip, Hand, Note } from "../../kit";
import { findAction, nameOf } from "../../table";
import { face, titles } from "./cards";
import { HireDialog } from "./HireDialog";
import { type Card, useLarceny } from "./types";

/** What Specialists have done to this seat's cards this round. It is told in place, so that nobody's typing is cut short. */
function News() {
  const { view, table, log } = useLarceny();
  const round = log.slice(log.findLastIndex(({ data }) => data.type === "round_began") + 1);
  const holder = table.glimpsed_from === null ? "A rival holds" : `${nameOf(view, table.glimpsed_from)} holds`;
  const news = round.flatMap(({ number, seat, data }) => {
    if (data.type !== "cards_changed_hands" || seat === null || data.cards.length === 0) return [];
    const from = data.giver === null ? "" : ` from ${data.giver === view.you ? "you" : nameOf(view, data.giver)}`;
    return <p key={number}>{`${nameOf(view, seat)} got ${titles(data.cards)}${from}.`}</p>;
  });
  return (
    <>
      {news.length > 0 && <Note label="Between us">{news}</Note>}
      {table.glimpsed.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section className="lar-glimpsed" aria-label="Only you saw these" tabIndex={0}>
          {table.glimpsed.map((card) => (
            <CardStrip key={card.id} {...face(card)} label={card.kind === "catch" ? "Coming up" : holder} />
          ))}
        </section>
      )}
    </>
  );
}

const ruleOf = (rule: string | undefined, now: boolean) => rule && `Or hire ${now ? "now" : "later"}: ${rule}.`;

interface MyHandProps {
  hint?: ReactNode;
  selected?: readonly string[];
  onSelect?: (card: Card) => void;
  badge?: (card: Card) => string | undefined;
  /** By default, whenever a card can be picked. */
  pinned?: boolean;
}

/** The viewer's hand, with a button for each Specialist in it that can act. */
export function MyHand({ hint, selected, onSelect, badge, pinned = onSelect !== undefined }: MyHandProps) {
  const { view, table } = useLarceny();
  const [hiring, setHiring] = useState<string | null>(null);
  const hire = (card: Card) => findAction(view, table.hires[card.id] ?? "");
  const offers = new Map<string, { card: Card; action: Action }>();
  for (const card of table.hand) {
    const action = hire(card);
    if (action && !offers.has(action.name)) offers.set(action.name, { card, action });
  }
  const open = hiring && offers.get(hiring);
  if (table.hand.length === 0) return null;
  return (
    <>
      <div className="lar-extras">
        <News />
        {[...offers.values()].map(({ card, action }) => (
          <Button
            key={action.name}
            className="lar-hire"
            icon={card.icon ?? undefined}
            hint={action.label}
            onClick={() => setHiring(action.name)}
          >
            {card.title} now
          </Button>
        ))}
      </div>
      <Hand
        cards={table.hand}
        title={table.teams.length > 0 ? "Your team’s hand" : "Your hand"}
        hint={hint}
        pinned={pinned}
        selected={selected}
        onSelect={onSelect}
        cardProps={(card) => ({
          ...face(card),
          rule: ruleOf(table.specialist_rules[card.id], hire(card) !== undefined),
          badge: badge?.(card),
        })}
      />
      {open && <HireDialog {...open} onClose={() => setHiring(null)} />}
    </>
  );
}
