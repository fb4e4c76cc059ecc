import clsx from "clsx";
import { Link } from "wouter";
import type { Summary } from "../api/types";
import { billing } from "../games/catalogue";
import { Icon } from "../kit/Icon";
import { countdown, shortDate, useSecondsLeft } from "../lib/time";
import { listOf } from "../lib/words";
import "./TableTicket.css";

const isOver = ({ status }: Summary) => status === "finished" || status === "abandoned";

function names(game: Summary, seats: number[]): string {
  const all = game.seats
    .filter(({ seat }) => seats.includes(seat))
    .map(({ seat, name }) => (seat === game.you ? "you" : name));
  return listOf(all.length > 3 ? [...all.slice(0, 2), `${all.length - 2} more`] : all);
}

function headline(game: Summary): string {
  if (game.seats[game.you]?.kind === "bot" && !isOver(game)) return "Take your seat back";
  if (game.put_away) return "Pick it up again";
  switch (game.status) {
    case "lobby":
      return game.you === game.host ? "Gather the crew" : "Waiting to start";
    case "playing":
      return game.asks ?? `Waiting for ${names(game, game.waiting_on)}`;
    case "paused":
      return "Paused";
    case "finished":
      if (!game.winners?.length) return "Nobody won";
      return game.winners.includes(game.you) ? "You won" : `${names(game, game.winners)} won`;
    case "abandoned":
      return "Abandoned";
  }
}

function TimeLeft({ deadline }: { deadline: string }) {
  return (
    <>
      {" "}
      · <b>{countdown(useSecondsLeft(deadline))} left</b>
    </>
  );
}

/** One of my tables, as a link to it. */
export function TableTicket({ game, urgent }: { game: Summary; urgent?: boolean }) {
  const { name, icon } = billing(game.ruleset);
  const others = game.seats.filter(({ seat, kind }) => seat !== game.you && kind !== "judge").map(({ seat }) => seat);
  return (
    <Link
      className={clsx("ticket on-paper", urgent && "ticket-urgent")}
      href={`/t/${game.id}`}
      data-ruleset={game.ruleset}
    >
      <span className="ticket-stub">
        <Icon name={icon} />
      </span>
      <span className="ticket-words">
        <span className="label">{name}</span>
        <span className="ticket-headline">{headline(game)}</span>
        <span>
          {game.name || names(game, others) || "Only you so far"}
          {game.due_at && <TimeLeft deadline={game.due_at} />}
          {(isOver(game) || game.put_away) && ` · ${shortDate(game.updated_at)}`}
        </span>
      </span>
      <Icon name="arrow" />
    </Link>
  );
}
