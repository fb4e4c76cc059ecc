import { CardStrip, Cue, Note } from "../../kit";
import { nameOf } from "../../table";
import { face } from "./cards";
import { useLarceny } from "./types";
import { tradesOf } from "./wording";

/** What Specialists have shown this seat, and done to its cards, this round. */
export function Findings() {
  const { view, table, log } = useLarceny();
  const trades = tradesOf(view, log);
  const holder = table.glimpsed_from === null ? "A rival holds" : `${nameOf(view, table.glimpsed_from)} holds`;
  return (
    <>
      {table.glimpsed.length > 0 && (
        <section className="lar-strips" aria-label="Only you saw these">
          {table.glimpsed.map((card) => (
            <CardStrip key={card.id} {...face(card)} label={card.kind === "catch" ? "Coming up" : holder} />
          ))}
        </section>
      )}
      {trades.length > 0 && (
        <Note label="Between us">
          {trades.map(({ number, text }) => (
            <p key={number}>{text}</p>
          ))}
        </Note>
      )}
    </>
  );
}

/** A victim is told in place, with a cue, so that nobody's typing is cut short. */
export function News() {
  const { view, log } = useLarceny();
  const loss = tradesOf(view, log).findLast(({ lost }) => lost);
  return (
    <Cue className="lar-extras" label={loss?.text ?? ""} news={loss?.number}>
      <Findings />
    </Cue>
  );
}
