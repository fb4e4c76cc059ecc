import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { numberKey, useNumberKeys } from "../lib/keys";
import { Card, type CardFace, type CardProps, type CardSize } from "./Card";
import { Dock } from "./Stage";
import "./Hand.css";

/** On a wide table, more cards than this lie in two rows. */
const ONE_ROW = 7;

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
  /** Keep the tray in sight, below the part of the table that scrolls. */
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
  // Cards that only move in or out of the dock are not dealt again.
  const [dealtPinned] = useState(pinned);
  const hand = (
    <section
      className={clsx("hand", tray && "hand-tray on-dark", cards.length > ONE_ROW && "hand-many")}
      aria-label={title}
    >
      <div className="spread">
        <h2 className="label">{title}</h2>
        {hint && <p className="quiet">{hint}</p>}
      </div>
      <ul className="hand-cards">
        {cards.map((card, index) => (
          <li
            key={card.id}
            className={clsx(pinned === dealtPinned && "deal", selected.includes(card.id) && "hand-picked")}
            style={{ "--order": index }}
          >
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
  return pinned ? <Dock>{hand}</Dock> : hand;
}

/** Adds or removes `value`, keeping the order of picking. Past `max`, the oldest pick gives way. */
export function toggled<T>(picked: readonly T[], value: T, max = Number.POSITIVE_INFINITY): T[] {
  return picked.includes(value) ? picked.filter((other) => other !== value) : [...picked, value].slice(-max);
}
