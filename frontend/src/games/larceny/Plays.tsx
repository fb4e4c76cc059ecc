import clsx from "clsx";
import { Fragment } from "react";
import { Button, Card, CardStrip, Cue, Note } from "../../kit";
import { numberKey, useNumberKeys } from "../../lib/keys";
import { useDesktop } from "../../lib/media";
import { Reactions } from "../../table";
import { Credit } from "./Credit";
import { arePlans, face, sideOf, TEAMS } from "./cards";
import { type Play, useLarceny } from "./types";
import { creditOf } from "./wording";

/** More cards than this would not fit in one row. */
const SIDE_BY_SIDE = 4;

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
          <CardStrip {...face(card)} label={`Step ${index + 1}`} />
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
  const { view, table } = useLarceny();
  const team = table.teams[sideOf(table, seat)];
  return table.arguments
    .filter((argument) => team?.includes(argument.seat))
    .map((argument) => (
      <Cue
        key={argument.seat}
        label={`${creditOf(view, argument)} argues`}
        news={argument.seat !== view.you && argument.text}
      >
        <Note label={<Credit to={argument} size={20} />}>{argument.text}</Note>
      </Cue>
    ));
}

interface ShownProps {
  play: Play;
  index: number;
  label?: string;
  selected: boolean;
  onSelect?: () => void;
}

function AsPlan({ play, index, selected, onSelect }: ShownProps) {
  return (
    <>
      <div className="lar-play-head">
        <Author play={play} />
        {onSelect && (
          <Button data-card="" aria-pressed={selected} aria-keyshortcuts={numberKey(index)} onClick={onSelect}>
            {selected ? "Your pick" : `Pick plan ${index + 1}`}
          </Button>
        )}
        <Reactions card={play.id} />
      </div>
      <PlanStory play={play} />
    </>
  );
}

function AsCard({ play, index, label, ...pick }: ShownProps) {
  const { view } = useLarceny();
  return (
    <>
      {play.seat !== null && <Author play={play} />}
      {play.cards.map((card) => (
        <Card
          key={card.id}
          {...face(card)}
          size="fill"
          hotkey={pick.onSelect && numberKey(index)}
          badge={pick.selected ? "Your pick" : label}
          {...pick}
        />
      ))}
      {play.pitch ? (
        <Note taped>{play.pitch}</Note>
      ) : (
        view.options.pitches === "optional" && <p className="quiet lar-no-pitch">No pitch. Just eye contact.</p>
      )}
      {play.seat === null && <Author play={play} />}
      <Reactions card={play.id} />
    </>
  );
}

function AsRow({ play, index, label, ...pick }: ShownProps) {
  const { view, table } = useLarceny();
  const mine = table.my_plays.some(({ id }) => id === play.id);
  const whose = TEAMS[sideOf(table, play.seat)] ?? (mine ? "Yours" : creditOf(view, play) || undefined);
  return (
    <>
      <div className="lar-play-head">
        {play.cards.map((card) => (
          <CardStrip key={card.id} {...face(card)} label={pick.selected ? "Your pick" : (label ?? whose)} {...pick} />
        ))}
        <Reactions card={play.id} />
      </div>
      {play.pitch && <Note tilt={0}>{play.pitch}</Note>}
    </>
  );
}

interface PlaysProps {
  plays: readonly Play[];
  label?: (play: Play) => string;
  picked?: string;
  /** Makes each play a choice, by tap or number key. */
  onPick?: (id: string) => void;
}

/** Face-up plays, each with its pitch: side by side where there is room, and otherwise in rows. */
export function Plays({ plays: shuffled, label, picked, onPick }: PlaysProps) {
  const { table, tv } = useLarceny();
  const desktop = useDesktop();
  // Teams keep their sides of the table.
  const plays = shuffled.toSorted((one, other) => sideOf(table, one.seat) - sideOf(table, other.seat));
  useNumberKeys(plays.length, (index) => plays[index] && onPick?.(plays[index].id), onPick !== undefined);
  const roomy = tv || (desktop && plays.length <= SIDE_BY_SIDE);
  const [Shown, layout] = arePlans(plays) ? [AsPlan, "lar-plans"] : roomy ? [AsCard, "lar-cards"] : [AsRow, "lar-rows"];
  return (
    <ul className={clsx("lar-plays", layout)}>
      {plays.map((play, index) => (
        <li key={play.id} className={clsx("flip", picked === play.id && "lar-picked")}>
          <Shown
            play={play}
            index={index}
            label={label?.(play)}
            selected={picked === play.id}
            onSelect={onPick && (() => onPick(play.id))}
          />
          <Arguments play={play} />
        </li>
      ))}
    </ul>
  );
}
