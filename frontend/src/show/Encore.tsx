import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Schemas } from "../api/types";
import { Card, Headline, Note } from "../kit";
import { listOf } from "../lib/words";
import { useTable } from "../table/context";
import { outcome } from "../table/ranking";
import { BEST_PITCHES, useEnding } from "../table/Standings";
import { highlightsQuery } from "../table/source";
import { useNarration } from "./narrator";

const PODIUM_MS = 8000;
const LINGER_MS = 2500;

const titles = (cards: readonly Schemas["Card"][]) => listOf(cards.map(({ title }) => title));

function BestPitch({ best, place, onDone }: { best: Schemas["HighlightView"]; place: number; onDone: () => void }) {
  const { view } = useTable();
  const { name, seat, text, cards, against } = best;
  const credit = against.length > 0 ? `${name}, against ${titles(against)}` : name;
  const headline = place === 1 ? "The best pitch of the game" : `Best pitches: number ${place}`;
  useNarration([{ text: `${headline}. ${credit}, with ${titles(cards)}.` }, { text, by: view.seats[seat] }], onDone);
  return (
    <section className="tv-act tv-encore on-red" aria-label="Best pitches">
      <Headline>{headline}</Headline>
      <div style={{ "--cards": cards.length }}>
        <div className="tv-encore-cards">
          {cards.map((card) => (
            <Card key={card.id} card={card} size="fill" className="flip" />
          ))}
        </div>
        <Note taped label={credit}>
          {text ? `“${text}”` : "Told aloud. Take a bow."}
        </Note>
      </div>
    </section>
  );
}

/** The TV's last act: it names the winner, and then counts down the best pitches over the podium. */
export function Encore() {
  const { view } = useTable();
  const { data = [] } = useQuery(highlightsQuery(view));
  const best = data.slice(0, BEST_PITCHES);
  // The podium is turn 0.
  const [turn, setTurn] = useState(0);
  const [said, setSaid] = useState(-1);
  useNarration(`${outcome(view, useEnding())}.`, () => setSaid(0));
  useEffect(() => {
    if (said < 0) return;
    const timer = setTimeout(() => setTurn(said + 1), said === 0 ? PODIUM_MS : LINGER_MS);
    return () => clearTimeout(timer);
  }, [said]);
  const place = best.length - turn + 1;
  const shown = best[place - 1];
  return shown && <BestPitch key={place} best={shown} place={place} onDone={() => setSaid(turn)} />;
}
