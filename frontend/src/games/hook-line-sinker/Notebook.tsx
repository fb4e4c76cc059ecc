import { useState } from "react";
import { Dialog } from "../../kit";
import { ConStrip, Tally } from "./Cons";
import { whereabouts } from "./places";
import type { ConView, Line } from "./types";

/** Your hand first, then the Commons, rivals' hands and the deck. */
function rank(view: ConView, { places }: Line): number {
  const ranks = places.map(({ zone, seat }) =>
    zone === "hand" && seat === view.you ? 0 : { commons: 1, hand: 2, deck: 3 }[zone],
  );
  return Math.min(...ranks);
}

export function Notebook({ view, lines }: { view: ConView; lines: readonly Line[] }) {
  const [open, setOpen] = useState(false);
  const showing = view.table.commons.flatMap((card) => (card.side === "front" ? [card.id] : []));
  const all = lines.filter(({ card }) => !showing.includes(card.id)).toSorted((a, b) => rank(view, a) - rank(view, b));
  const inPlay = all.filter(({ places }) => places.some(({ zone, position }) => zone !== "deck" || position === 1));
  return (
    <section className="hls-notebook on-paper" aria-label="Notebook">
      <header>
        <h2>Notebook</h2>
        <span className="quiet">Only you see this</span>
        {all.length > 0 && (
          <button type="button" className="link" onClick={() => setOpen(true)}>
            All notes
          </button>
        )}
      </header>
      {inPlay.length === 0 && <p className="typed">Cards that you see are noted here, and followed as they move.</p>}
      <ul>
        {inPlay.map(({ card, places }) => (
          <li key={card.id}>
            <b>{whereabouts(view, places)}</b>
            <span className="typed">{card.title}</span>
            <Tally con={card} />
          </li>
        ))}
      </ul>
      {open && (
        <Dialog title="Your notebook" onClose={() => setOpen(false)}>
          <p className="quiet">Deck 1 is the next card to enter the Commons.</p>
          {all.map(({ card, places }) => (
            <div key={card.id} className="hls-note">
              <ConStrip con={card} label={whereabouts(view, places)} />
              <p>
                <Tally con={card} /> {card.rule}
              </p>
            </div>
          ))}
        </Dialog>
      )}
    </section>
  );
}
