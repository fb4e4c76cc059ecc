import type { Schemas } from "../api/types";
import { Avatar, Name } from "../kit";
import { count } from "../lib/words";
import { useTable } from "../table/context";
import "./evening.css";

interface ScoreboardProps {
  title: string;
  games: number;
  standings: Schemas["NightStanding"][];
  /** Whoever sits in one keeps its colour. */
  seats?: Schemas["SeatView"][];
}

export function Scoreboard({ title, games, standings, seats = [] }: ScoreboardProps) {
  return (
    <section className="stack">
      <div className="spread">
        <h2>{title}</h2>
        <p className="quiet">after {count(games, "game")}</p>
      </div>
      <ol className="scoreboard">
        {standings.map(({ name, avatar, ai, wins }) => {
          const who = { name, avatar, kind: ai ? "bot" : "human", seat: seats.find((one) => one.name === name)?.seat };
          return (
            <li key={name} data-leads={(wins > 0 && wins === standings[0]?.wins) || undefined}>
              <Avatar who={who} />
              <Name who={who} />
              <b>{count(wins, "win")}</b>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function NightScores() {
  const { night, seats } = useTable().view;
  return night && night.games > 0 && <Scoreboard title="The night so far" seats={seats} {...night} />;
}
