import clsx from "clsx";
import type { Schemas, View } from "../api/types";
import { ActionBar, Avatar, Button, Card, CardStrip, Headline, Note } from "../kit";
import { countdown, useSecondsLeft } from "../lib/time";
import { findAction, namesOf, seatOf, useTable } from "../table/context";
import { Reactions } from "../table/Reactions";
import { useMove } from "../table/useMove";
import "./Floor.css";

type ShownFloor = Schemas["ShownFloor"];

/** Who is pitching aloud, in any game whose table has a `floor`. */
export const floorOf = ({ table }: View) => (table as { floor?: ShownFloor | null } | null)?.floor ?? null;

/** It only nudges: nothing happens when it runs out. */
function SoftTimer({ since, seconds }: { since: string; seconds: number }) {
  const left = Math.min(seconds, useSecondsLeft(new Date(Date.parse(since) + seconds * 1000).toISOString()));
  return (
    <div className={clsx("floor-timer", left === 0 && "floor-timer-out")} role="timer" aria-label="Time to pitch">
      <b>{left > 0 ? countdown(left) : "Wrap it up"}</b>
      <span style={{ "--left": left / seconds }} />
    </div>
  );
}

function Exhibit({ exhibit: { cards, against, pitch } }: { exhibit: Schemas["Exhibit"] }) {
  const { tv } = useTable();
  return (
    <li className="floor-exhibit" style={{ "--cards": cards.length }}>
      <div className="floor-against">
        {against.map((card) => (
          <CardStrip key={card.id} card={card} tagged />
        ))}
      </div>
      <div className="floor-cards">
        {cards.map((card) =>
          tv ? (
            <Card key={card.id} card={card} size="fill" className="flip" />
          ) : (
            <CardStrip key={card.id} card={card} className="flip" />
          ),
        )}
      </div>
      {pitch && <Note taped>{pitch}</Note>}
      {cards[0] && <Reactions card={cards[0].id} />}
    </li>
  );
}

function MoveOn({ floor }: { floor: ShownFloor }) {
  const { view } = useTable();
  const { play, pending } = useMove();
  const action = findAction(view, "move_on");
  if (!action) return null;
  const [next] = floor.to_come;
  return (
    <ActionBar>
      <Button variant={action.optional ? "outline" : "gold"} arrow disabled={pending} onClick={() => play(action.name)}>
        {floor.seat === view.you
          ? "That’s my pitch"
          : next === undefined
            ? "Move on"
            : `On to ${namesOf(view, [next])}`}
      </Button>
    </ActionBar>
  );
}

/** One player's cards, while they pitch them to the room. */
export function Floor({ floor }: { floor: ShownFloor }) {
  const { view, log, tv } = useTable();
  const speaker = seatOf(view, floor.seat);
  const mine = floor.seat === view.you;
  const written = floor.exhibits.some(({ pitch }) => pitch);
  const since = log.findLast(({ data }) => data.type === "floor_given")?.at;
  const hint = mine ? "Say it out loud." : written && !tv && "If no TV reads it out, somebody should.";
  return (
    <section className="floor" aria-label="The floor">
      <header className="on-red">
        <Avatar who={speaker} size={tv ? 64 : 44} />
        <div>
          <Headline>{mine ? "You have the floor" : `${speaker.name} has the floor`}</Headline>
          <p>
            {hint} {floor.to_come.length > 0 && `Then ${namesOf(view, floor.to_come)}.`}
          </p>
        </div>
        {since && !written && view.status === "playing" && <SoftTimer since={since} seconds={floor.seconds} />}
      </header>
      <ul className="floor-exhibits">
        {floor.exhibits.map((exhibit) => (
          <Exhibit key={exhibit.cards[0]?.id} exhibit={exhibit} />
        ))}
      </ul>
      <MoveOn floor={floor} />
    </section>
  );
}
