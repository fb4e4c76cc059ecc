import type { ReactNode } from "react";
import { Avatar, Card, Cue, Headline, useQuestion } from "../../kit";
import { listOf } from "../../lib/words";
import { isSpoken } from "../../setup/spoken";
import { seatOf } from "../../table";
import { type Building, type Card as CardData, type Plan, useThieves } from "./types";
import { prize, STAGES, turnKey, writerOf } from "./words";

/** A Room with more letters than this would push the Plan itself off a short screen. */
const LONGEST_REMINDER = 100;

interface SheetProps {
  /** Whose business it is. */
  seat: number;
  title: string;
  /** What must be known to answer, beyond the title. */
  detail?: string;
  /** How much of the sheet comes into sight with its question. */
  shows?: "field" | "page";
  /** The Building that the question is about, which a short screen has no room to show above it. */
  at?: Building;
  children: ReactNode;
}

/** The paper in the middle of the table, which holds whatever is being decided. */
export function Sheet({ seat, title, detail, shows, at, children }: SheetProps) {
  const { view, table } = useThieves();
  const question = useQuestion<HTMLElement>(`${turnKey(table)}:${table.plan?.amendments.length}:${title}`);
  const building = table.street.find((other) => other.seat === table.defender);
  const worth = prize(table, building);
  const about = detail ?? (table.stage === "after_second_room" && building?.card.text);
  return (
    <section className="gt-sheet sheet on-paper" aria-label={title}>
      <header ref={question} data-shows={shows}>
        <Avatar who={seatOf(view, seat)} size={40} />
        <Headline>{title}</Headline>
        <p className="gt-stage" hidden={view.phase.endsWith("_room")}>
          <b className="label">{STAGES[table.stage]}</b> {worth && <span className="quiet">for {worth}</span>}
        </p>
        {at?.room && table.stage !== "after_second_room" && at.room.text.length <= LONGEST_REMINDER && (
          <p className="gt-reminder">
            {at.room.text} {at.forbids.length > 0 && <b>The Building forbids {listOf(at.forbids)}.</b>}
          </p>
        )}
        {about && <p className="gt-detail">{about}</p>}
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
  const { view } = useThieves();
  const untyped = isSpoken(view.options) && "Told aloud.";
  const amendments = plan.amendments.map((text, index) => ({ text, number: index + 1 }));
  return (
    <>
      <div>
        {label && <p className="label">{label}</p>}
        <p className="typed">{plan.text || untyped}</p>
      </div>
      {amendments.map(({ text, number }) => {
        const latest = !plan.tally && number === amendments.length;
        return (
          <Cue
            key={number}
            className="gt-amendment deal"
            label={`${writerOf(view, plan)} amended the Plan`}
            news={latest && plan.seat !== view.you && number}
          >
            <p className="label">
              Amendment {number}
              {latest && " · votes cleared"}
            </p>
            <p className="typed">{text || untyped}</p>
          </Cue>
        );
      })}
    </>
  );
}
