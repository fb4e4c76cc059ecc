import type { ReactNode } from "react";
import { Avatar, Card, Headline } from "../../kit";
import { seatOf } from "../../table";
import { type Card as CardData, type Plan, useThieves } from "./types";
import { STAGES } from "./words";

/** The paper in the middle of the table, which holds whatever is being decided. `seat` is whose business it is. */
export function Sheet({ seat, title, children }: { seat: number; title: string; children: ReactNode }) {
  const { view, table } = useThieves();
  const gold =
    table.stage === "first_room" ? `${table.gold_for_one_room} Gold` : `${table.gold_for_both_rooms} Gold and Loot`;
  return (
    <section className="gt-sheet sheet on-paper" aria-label={title}>
      <header>
        <Avatar who={seatOf(view, seat)} size={40} />
        <Headline>{title}</Headline>
        <p hidden={view.phase.endsWith("_room")}>
          <b className="label">{STAGES[table.stage]}</b>{" "}
          {view.mode !== "storyteller" && <span className="quiet">for {gold}</span>}
        </p>
      </header>
      {children}
    </section>
  );
}

export function PlanCards({ cards, children }: { cards: readonly CardData[]; children?: ReactNode }) {
  const { table } = useThieves();
  const origin = ({ id }: CardData) => {
    if (table.beaten.some((plan) => plan.cards.some((card) => card.id === id))) return "Reused";
    return id === table.from_pool ? "Pool" : undefined;
  };
  return (
    <ul className="gt-plan-cards" data-many={cards.length > 2 || undefined}>
      {cards.map((card, index) => (
        <li key={card.id} className="deal">
          <Card card={card} size="fill" tilt={index % 2 ? 2 : -2} badge={origin(card)} />
        </li>
      ))}
      {children}
    </ul>
  );
}

/** A Plan's own words, and each amendment's. */
export function PlanWords({ plan, label }: { plan: Plan; label?: string }) {
  const amendments = plan.amendments.map((text, index) => ({ text, number: index + 1 }));
  return (
    <>
      <div>
        {label && <p className="label">{label}</p>}
        <p className="typed">{plan.text}</p>
      </div>
      {amendments.map(({ text, number }) => (
        <div key={number} className="gt-amendment deal">
          <p className="label">
            Amendment {number}
            {!plan.tally && number === amendments.length && " · votes cleared"}
          </p>
          <p className="typed">{text}</p>
        </div>
      ))}
    </>
  );
}
