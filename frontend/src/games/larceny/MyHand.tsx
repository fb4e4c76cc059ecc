import { type ReactNode, useState } from "react";
import { Button, Hand } from "../../kit";
import { findAction } from "../../table";
import { face } from "./cards";
import { HireDialog } from "./HireDialog";
import { News } from "./News";
import { type Card, useLarceny } from "./types";

interface MyHandProps {
  hint?: ReactNode;
  selected?: readonly string[];
  onSelect?: (card: Card) => void;
  badge?: (card: Card) => string | undefined;
  /** By default, whenever a card can be picked. */
  pinned?: boolean;
}

/** The viewer's hand. A Specialist that can act has two uses, so a tap on it asks which is meant. */
export function MyHand({ hint, selected, onSelect, badge, pinned = onSelect !== undefined }: MyHandProps) {
  const { view, table } = useLarceny();
  const [hiring, setHiring] = useState<Card | null>(null);
  const forHire = table.hand.filter((card) => findAction(view, table.hires[card.id] ?? ""));
  const [first] = forHire;
  const tap = (card: Card) => (forHire.includes(card) && !selected?.includes(card.id) ? setHiring : onSelect)?.(card);
  function cardProps(card: Card) {
    const rule = table.specialist_rules[card.id];
    return {
      ...face(card),
      rule: rule && `Or hire ${forHire.includes(card) ? "now" : "later"}: ${rule}.`,
      className: rule && "lar-specialist",
      badge: badge?.(card),
    };
  }
  if (table.hand.length === 0) return null;
  return (
    <>
      <News />
      <Hand
        cards={table.hand}
        title={table.teams.length > 0 ? "Your team’s hand" : "Your hand"}
        hint={
          <>
            {hint}
            {first && (
              <Button className="lar-hire" aria-haspopup="dialog" onClick={() => setHiring(first)}>
                Hire
              </Button>
            )}
          </>
        }
        pinned={pinned}
        selected={selected}
        onSelect={onSelect && tap}
        cardProps={cardProps}
      />
      {hiring && (
        <HireDialog
          key={hiring.id}
          card={hiring}
          others={forHire.filter(({ id }) => id !== hiring.id)}
          onSwitch={setHiring}
          onPlay={selected?.includes(hiring.id) ? undefined : onSelect}
          onClose={() => setHiring(null)}
        />
      )}
    </>
  );
}
