import clsx from "clsx";
import type { Seat, View } from "../api/types";
import type { GameModule, SeatInfo } from "../games/contract";
import { AiLabel, Avatar, Chip, Name } from "../kit";
import { count, sentences } from "../lib/words";
import { namesOf, otherAuthor, pointsName, seatOf, useTable } from "./context";
import "./Seats.css";

const MOST_PIPS = 9;

function describe(game: GameModule, view: View, seat: Seat): SeatInfo {
  const status = view.waiting_on.includes(seat.seat) ? "Thinking" : undefined;
  return { status, ...game.seatInfo?.(view, seat) };
}

interface WhoProps {
  seat: number;
  /** The `author` of the words beside it, who may since have left the seat. */
  author?: number | null;
  size?: number;
  done?: boolean;
}

/** A seat's avatar and name, inline. */
export function Who({ seat, author = null, size = 28, done }: WhoProps) {
  const { view } = useTable();
  const other = otherAuthor(view, { author });
  const who = other ? { seat, name: other } : seatOf(view, seat);
  return (
    <span className="who">
      <Avatar who={who} size={size} done={done} />
      <Name who={who} you={!other && seat === view.you} />
    </span>
  );
}

function Points({ seat }: { seat: Seat }) {
  const unit = pointsName(useTable());
  if (!unit || seat.kind === "judge") return null;
  return (
    <span className="seat-points" role="img" aria-label={count(seat.points, ...unit)}>
      {seat.points}
    </span>
  );
}

/** Every seat in a row, from the viewer round the table. The `rails` layout shows it on narrow screens by itself. */
export function SeatStrip() {
  const { view, game, online } = useTable();
  const first = view.you ?? 0;
  const seats = [...view.seats.slice(first), ...view.seats.slice(0, first)];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul className="seat-strip" aria-label="Seats" tabIndex={0}>
      {seats.map((seat) => {
        const { role, status, done } = describe(game, view, seat);
        return (
          <li key={seat.seat}>
            <Avatar who={seat} done={done} online={online.includes(seat.seat)} />
            <span className="seat-words">
              <bdi className="seat-name ellipsis">{seat.seat === view.you ? "You" : seat.name}</bdi>
              <span className="seat-line">
                <Points seat={seat} />
                <AiLabel who={seat} />
                {role && <Chip>{role}</Chip>}
              </span>
              <span className="visually-hidden">{sentences(status, online.includes(seat.seat) && "Online")}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Every seat in a column, grouped by role. */
export function SeatRail() {
  const { view, game, online } = useTable();
  const seats = view.seats.map((seat) => ({ seat, group: "At the table", ...describe(game, view, seat) }));
  const groups = [...new Set(seats.map(({ group }) => group))].sort();
  const target = game.target?.(view) ?? 0;
  const pips = Array.from({ length: target <= MOST_PIPS ? target : 0 }, (_, index) => index + 1);
  return groups.map((name) => (
    <section key={name} className={clsx("seat-rail", seats.length > 6 && "seat-rail-tight")}>
      <h2 className="label">{name}</h2>
      <ul>
        {seats
          .filter(({ group }) => group === name)
          .map(({ seat, role, status, done }) => (
            <li key={seat.seat} className={clsx(seat.seat === view.you && "seat-mine on-paper")}>
              <Avatar who={seat} size={seats.length > 6 ? 36 : 46} done={done} online={online.includes(seat.seat)} />
              <span className="seat-words">
                <Name who={seat} you={seat.seat === view.you} />
                <span className="quiet">{status ?? role}</span>
                {online.includes(seat.seat) && <span className="visually-hidden">Online</span>}
                {pips.length > 0 && seat.kind !== "judge" && (
                  <span className="seat-pips">
                    {pips.map((pip) => (
                      <i key={pip} data-won={pip <= seat.points} />
                    ))}
                  </span>
                )}
              </span>
              <Points seat={seat} />
            </li>
          ))}
      </ul>
    </section>
  ));
}

/** "Waiting for Odile and Bruno". The frame shows it in the bar whenever no `ActionBar` is there. */
export function Waiting() {
  const { view } = useTable();
  if (view.waiting_on.length === 0) return null;
  const named = view.waiting_on.length > 3 ? view.waiting_on.slice(0, 2) : view.waiting_on;
  const others = view.waiting_on.length - named.length;
  return (
    <p className="waiting">
      <span className="waiting-faces">
        {named.map((seat) => (
          <Avatar key={seat} who={seatOf(view, seat)} size={28} />
        ))}
      </span>
      <span className="waiting-names">
        Waiting for{" "}
        <b>
          {others > 0
            ? `${named.map((seat) => namesOf(view, [seat])).join(", ")} and ${others} more`
            : namesOf(view, named)}
        </b>
      </span>
    </p>
  );
}
