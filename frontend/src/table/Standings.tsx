import type { Schemas, View } from "../api/types";
import { Avatar, CardStrip, Headline, Name, Note } from "../kit";
import { count, listOf } from "../lib/words";
import { nameOf, playersOf, useTable } from "./context";
import "./Standings.css";

export function outcome(view: View): string {
  const { winners, you } = view;
  if (!winners) return "The job is off";
  if (winners.length === 0) return "Nobody gets away";
  if (winners.length > 3)
    return you !== null && winners.includes(you) ? "You all got away with it" : "They got away with it";
  const names = [...winners].sort((a, b) => Number(b === you) - Number(a === you)).map((seat) => nameOf(view, seat));
  return `${listOf(names)} got away with it`;
}

/** The podium: winners first, then by points. Equals share a place. */
export function Standings() {
  const { view, game } = useTable();
  const won = (seat: number) => view.winners?.includes(seat) ?? false;
  const merit = ({ seat, points }: { seat: number; points: number }) =>
    won(seat) ? Number.MAX_SAFE_INTEGER : game.points ? points : 0;
  const players = playersOf(view).sort((a, b) => merit(b) - merit(a));
  // With no winner the top step stays empty.
  const first = view.winners?.length ? 1 : 2;
  const ranked = players.map((seat) => ({
    seat,
    place: first + players.filter((other) => merit(other) > merit(seat)).length,
  }));
  const points = (total: number) => game.points && count(total, ...game.points);
  return (
    <div className="standings">
      <div className="standings-sky on-red">
        <Headline>{outcome(view)}</Headline>
        <ol className="standings-steps" aria-label="The podium">
          {ranked.slice(0, 3).map(({ seat, place }, index) => (
            <li key={seat.seat} className="deal" data-place={place} style={{ "--order": 6 - 3 * index }}>
              {won(seat.seat) && <span className="standings-crown" />}
              <Avatar who={seat} size={place === 1 ? 76 : 58} />
              <div className="standings-step on-dark">
                <Name who={seat} you={seat.seat === view.you} />
                <b>{won(seat.seat) ? "Winner" : points(seat.points)}</b>
                {won(seat.seat) && <span>{points(seat.points)}</span>}
              </div>
            </li>
          ))}
        </ol>
      </div>
      {ranked.length > 3 && (
        <ol className="standings-rest" aria-label="The rest">
          {ranked.slice(3).map(({ seat }) => (
            <li key={seat.seat}>
              <Avatar who={seat} />
              <Name who={seat} you={seat.seat === view.you} />
              <b>{[won(seat.seat) && "Winner", points(seat.points)].filter(Boolean).join(" · ")}</b>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

const BEST_PITCHES = 3;

export function BestPitches({ highlights }: { highlights: Schemas["HighlightView"][] }) {
  if (highlights.length === 0) return null;
  return (
    <section className="stack">
      <h2>Best pitches of the night</h2>
      <ul className="best-pitches">
        {highlights.slice(0, BEST_PITCHES).map(({ entry, name, text, cards, against, reactions }, index) => (
          <li key={`${entry}${text}`} className="stack">
            <Note
              taped
              tilt={index % 2 ? 0.8 : -0.8}
              label={against.length > 0 ? `${name}, against ${listOf(against.map(({ title }) => title))}` : name}
            >
              “{text}”{reactions > 0 && <span className="quiet"> {count(reactions, "reaction")}</span>}
            </Note>
            {cards.map((card) => (
              <CardStrip key={card.id} card={card} />
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
