import { Link } from "wouter";
import { Icon } from "../kit/Icon";
import { count } from "../lib/words";
import { type Daily, useDaily, useStart } from "./queries";
import "../pages/TableTicket.css";
import "./HomeTickets.css";

function invitation(daily: Daily | undefined): string {
  if (daily?.points != null) return `You took ${count(daily.points, "point")}. See the result`;
  if (daily?.status === "abandoned") return "You walked out. There is another tomorrow";
  return daily?.game ? "Pick up where you left off" : "Three minutes, one deal for everyone";
}

/** The ways into solo play. They are all of it that the first load carries. */
export function HomeTickets() {
  const { data: daily } = useDaily();
  const { startDaily, busy } = useStart();
  return (
    <ul className="solo-tickets" aria-label="On your own">
      <li>
        <button type="button" className="ticket on-paper" disabled={busy} onClick={startDaily}>
          <span className="ticket-stub solo-stub-daily">
            <Icon name={daily?.chief.avatar ?? "calendar"} />
          </span>
          <span className="ticket-words">
            {!!daily?.streak && <span className="label">{daily.streak}-day streak</span>}
            <span className="ticket-headline">The daily heist</span>
            <span>{invitation(daily)}</span>
          </span>
          <Icon name="arrow" />
        </button>
      </li>
      <li>
        <Link className="ticket on-paper" href="/career">
          <span className="ticket-stub solo-stub-career">
            <Icon name="round-star" />
          </span>
          <span className="ticket-words">
            <span className="ticket-headline">A life of crime</span>
            <span>Your career: six Chiefs, eighteen jobs</span>
          </span>
          <Icon name="arrow" />
        </Link>
      </li>
    </ul>
  );
}
