import clsx from "clsx";
import { Fragment } from "react";
import { Button, Card, CardStrip, Note } from "../../kit";
import { numberKey, useNumberKeys } from "../../lib/keys";
import { Reactions } from "../../table";
import { Credit } from "./Credit";
import { arePlans, face, sideOf, TEAMS } from "./cards";
import { type Play, useLarceny } from "./types";

/** A plan's Fixes in order, with any surprise and its answer at the place where it strikes. */
export function PlanStory({ play: { cards, pitch, surprise } }: { play: Play }) {
  const told = pitch && <Note taped>{pitch}</Note>;
  return (
    <div className="lar-story">
      {surprise && told}
      {cards.map((card, index) => (
        <Fragment key={card.id}>
          {surprise?.before === card.id && (
            <div className="lar-surprise">
              <CardStrip card={surprise.catch} label="Surprise" />
              {surprise.remark && <p className="typed">{surprise.remark}</p>}
              {surprise.answer.map((fix) => (
                <CardStrip key={fix.id} {...face(fix)} label="From the bag" />
              ))}
              {surprise.story && <Note>{surprise.story}</Note>}
            </div>
          )}
          <CardStrip {...face(card)} label={index === 0 ? "First" : "Then"} />
        </Fragment>
      ))}
      {!surprise && told}
    </div>
  );
}

/** What the viewer has laid face down. */
export function MyPlay({ play }: { play: Play }) {
  const [card, ...more] = play.cards;
  if (!card || more.length > 0) return <PlanStory play={play} />;
  return (
    <>
      <CardStrip {...face(card)} label="Face down" className="lar-placed" />
      {play.pitch && <Note>{play.pitch}</Note>}
    </>
  );
}

export function TeamBanner({ side }: { side: number }) {
  const { view, table } = useLarceny();
  const [member = 0] = table.teams[side] ?? [];
  return (
    <h3 className="lar-team" data-side={side}>
      {TEAMS[side]} · {view.seats[member]?.points}
    </h3>
  );
}

/** Whose play it is, where the viewer may know. */
function Author({ play }: { play: Play }) {
  const { table } = useLarceny();
  const { seat } = play;
  if (seat === null) return table.my_plays.some(({ id }) => id === play.id) && <p className="label">Yours</p>;
  const side = sideOf(table, seat);
  return side >= 0 ? <TeamBanner side={side} /> : <Credit to={play} />;
}

function Arguments({ play: { seat } }: { play: Play }) {
  const { table } = useLarceny();
  const team = table.teams[sideOf(table, seat)];
  return table.arguments
    .filter((argument) => team?.includes(argument.seat))
    .map((argument) => (
      <Note key={argument.seat} label={<Credit to={argument} size={20} />}>
        {argument.text}
      </Note>
    ));
}

interface PlaysProps {
  plays: readonly Play[];
  picked?: string;
  /** Makes each play a choice, by tap or number key. */
  onPick?: (id: string) => void;
}

/** Face-up plays side by side, each with its pitch. */
export function Plays({ plays: shuffled, picked, onPick }: PlaysProps) {
  const { view, table } = useLarceny();
  // Teams keep their sides of the table.
  const plays = shuffled.toSorted((one, other) => sideOf(table, one.seat) - sideOf(table, other.seat));
  useNumberKeys(plays.length, (index) => plays[index] && onPick?.(plays[index].id), onPick !== undefined);
  const plans = arePlans(plays);
  return (
    <ul className={clsx("lar-plays", plans && "lar-plans")}>
      {plays.map((play, index) => (
        <li key={play.id} className={clsx("flip", plans && picked === play.id && "lar-picked")}>
          {(plans || play.seat !== null) && <Author play={play} />}
          {plans ? (
            <PlanStory play={play} />
          ) : (
            play.cards.map((card) => (
              <Fragment key={card.id}>
                <Card
                  {...face(card)}
                  size="fill"
                  hotkey={onPick && numberKey(index)}
                  selected={picked === play.id}
                  badge={picked === play.id ? "Your pick" : undefined}
                  onSelect={onPick && (() => onPick(play.id))}
                />
                {play.pitch ? (
                  <Note taped>{play.pitch}</Note>
                ) : (
                  view.options.pitches !== "off" && <p className="quiet lar-no-pitch">No pitch. Just eye contact.</p>
                )}
                {play.seat === null && <Author play={play} />}
              </Fragment>
            ))
          )}
          <Arguments play={play} />
          {plans && onPick && (
            <Button
              data-card=""
              aria-pressed={picked === play.id}
              aria-keyshortcuts={numberKey(index)}
              onClick={() => onPick(play.id)}
            >
              {picked === play.id ? "Your pick" : `Pick plan ${index + 1}`}
            </Button>
          )}
          <Reactions card={play.id} />
        </li>
      ))}
    </ul>
  );
}
