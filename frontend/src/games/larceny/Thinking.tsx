import { CardBack, Slot } from "../../kit";
import { findAction, Who } from "../../table";
import { allPlays } from "./cards";
import { IdleBar } from "./IdleBar";
import { Job } from "./Job";
import { MyHand } from "./MyHand";
import { MyPlay, Plays } from "./Plays";
import { useLarceny } from "./types";

/** The Crew is playing face down, and the viewer has nothing more to play. */
export function Thinking() {
  const { view, table } = useLarceny();
  const mine = (position: number | null) =>
    table.my_plays.filter((play) => play.catch === position).map((play) => <MyPlay key={play.id} play={play} />);
  const plans = view.phase === "improvise" ? allPlays(table) : [];
  return (
    <>
      <Job under={mine} brief={plans.length > 0} asked={table.catches.length - 1} />
      <section className="lar-section stack" aria-label="Plays">
        {view.you === table.chief && (
          <p className="lar-aside quiet">
            {findAction(view, "send_in")
              ? "You are the Chief. Say more about the job if you like, then send in the Crew."
              : "You are the Chief. You rule once the Crew has played."}
          </p>
        )}
        <ul className="lar-backs">
          {table.crew.map((seat) => (
            <li key={seat}>
              {table.played.includes(seat) ? <CardBack name="Played" size="fill" className="deal" /> : <Slot>…</Slot>}
              <Who seat={seat} size={22} />
            </li>
          ))}
        </ul>
        {plans.length > 0 ? (
          <Plays plays={plans} />
        ) : (
          view.phase !== "pack_bag" && <div className="stack lar-narrow">{mine(null)}</div>
        )}
        {view.you !== null && view.you !== table.chief && !table.crew.includes(view.you) && (
          <p className="lar-aside quiet">
            {table.round === table.rounds ? "This is the last round." : "You are dealt in at the next round."}
          </p>
        )}
      </section>
      <MyHand />
      <IdleBar />
    </>
  );
}
