import clsx from "clsx";
import type { ReactNode } from "react";
import { numberKey, useNumberKeys } from "../lib/keys";
import { Card, type CardFace, type CardProps, type CardSize } from "./Card";
import "./Hand.css";

interface HandProps<C extends CardFace> {
  cards: readonly C[];
  title?: string;
  hint?: ReactNode;
  size?: CardSize;
  /** Ids of the picked cards. */
  selected?: readonly string[];
  onSelect?: (card: C) => void;
  /** Extra props for a card: its `kinds`, `rule`, `badge`, `disabled`. */
  cardProps?: (card: C) => Partial<CardProps>;
  /** Turn off when another row on the screen owns the number keys. */
  numberKeys?: boolean;
  /** Sit on an ink tray at the foot of the table. */
  tray?: boolean;
  /** Keep the tray in sight while the table scrolls behind it. */
  pinned?: boolean;
}

/** A row of cards that scrolls sideways, picked by tap or number key. */
export function Hand<C extends CardFace>({
  cards,
  title = "Your hand",
  hint,
  size = "sm",
  selected = [],
  onSelect,
  cardProps,
  numberKeys = true,
  tray = true,
  pinned,
}: HandProps<C>) {
  const keyed = numberKeys && onSelect !== undefined;
  useNumberKeys(
    cards.length,
    (index) => {
      const card = cards[index];
      if (card && !cardProps?.(card).disabled) onSelect?.(card);
    },
    keyed,
  );
  return (
    <section className={clsx("hand", tray && "hand-tray on-dark", pinned && "hand-pinned")} aria-label={title}>
      <div className="spread">
        <h2 className="label">{title}</h2>
        {hint && <p className="quiet">{hint}</p>}
      </div>
      <ul className="hand-cards">
        {cards.map((card, index) => (
          <li key={card.id} className="deal" style={{ "--order": index }}>
            <Card
              card={card}
              size={size}
              selected={selected.includes(card.id)}
              onSelect={onSelect && (() => onSelect(card))}
              hotkey={keyed ? numberKey(index) : undefined}
              {...cardProps?.(card)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Adds or removes `value`, keeping the order of picking. Past `max`, the oldest pick gives way. */
export function toggled<T>(picked: readonly T[], value: T, max = Number.POSITIVE_INFINITY): T[] {
  return picked.includes(value) ? picked.filter((other) => other !== value) : [...picked, value].slice(-max);
}
