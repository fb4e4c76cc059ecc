import type { Schemas } from "../api/types";
import { Avatar, CardStrip, Headline, Name, Note } from "../kit";
import { count, listOf } from "../lib/words";
import { pointsName, useTable } from "./context";
import { outcome, ranking } from "./ranking";
import "./Standings.css";

export function useEnding() {
  const { view, log, game } = useTable();
  return (view.status === "finished" && game.ending?.(view, log)) || {};
}

export function Standings() {
  const { view, game } = useTable();
  const ending = useEnding();
  const ranked = ranking(view, pointsName({ view, game }), ending);
  return (
    <div className="standings">
      <div className="standings-sky on-red">
        <Headline>{outcome(view, ending)}</Headline>
        <ol className="standings-steps" aria-label="The podium">
          {ranked.slice(0, 3).map(({ seat, place, won, total }, index) => (
            <li key={seat.seat} className="deal" data-place={place} style={{ "--order": 6 - 3 * index }}>
              {won && <span className="standings-crown" />}
              <Avatar who={seat} size={place === 1 ? 76 : 58} />
              <div className="standings-step on-dark">
                <Name who={seat} you={seat.seat === view.you} />
                <b>{won ? "Winner" : total}</b>
                {won && <span>{total}</span>}
              </div>
            </li>
          ))}
        </ol>
      </div>
      {ranked.length > 3 && (
        <ol className="standings-rest" aria-label="The rest">
          {ranked.slice(3).map(({ seat, won, total }) => (
            <li key={seat.seat}>
              <Avatar who={seat} />
              <Name who={seat} you={seat.seat === view.you} />
              <b>{[won && "Winner", total].filter(Boolean).join(" · ")}</b>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

export const BEST_PITCHES = 3;

export function BestPitches({ highlights }: { highlights: Schemas["HighlightView"][] }) {
  if (highlights.length === 0) return null;
  return (
    <section className="stack">
      <h2>Best pitches of the game</h2>
      <ul className="best-pitches">
        {highlights.slice(0, BEST_PITCHES).map(({ entry, name, text, cards, against, reactions }, index) => (
          <li key={`${entry}${text}${cards[0]?.id}`} className="stack">
            <Note
              taped
              tilt={index % 2 ? 0.8 : -0.8}
              label={against.length > 0 ? `${name}, against ${listOf(against.map(({ title }) => title))}` : name}
            >
              {text ? `“${text}”` : "Told aloud. You had to be there."}
              {reactions > 0 && <span className="quiet"> {count(reactions, "reaction")}</span>}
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
