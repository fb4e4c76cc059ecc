import type { ComponentProps } from "react";
import { Card, CardStrip, PointBadge, Stamp } from "../../kit";
import { listOf, sentences } from "../../lib/words";
import { nameOf, Reactions } from "../../table";
import type { Beat, Scene } from "../contract";
import { bonusesOf, bonusLabel, pointsFor, signed, winnersOf } from "./awards";
import { arePlans, face, titles } from "./cards";
import { ObjectTo } from "./Objection";
import { PlanStory } from "./Plays";
import { Against, ChiefSays, Reveal, Stamped } from "./Reveal";
import { Tried } from "./Tried";
import { type LarcenyView, type Play, type Ruling, useLarceny, type Verdict } from "./types";
import { creditOf, losersOf, myPlayIn, outcome, replyTo, sideName, unquotedPitch } from "./wording";

function Featured({ play, stamp }: { play: Play; stamp: string | false }) {
  const [card, ...more] = play.cards;
  if (card && more.length === 0) return <Stamped card={card} stamp={stamp} />;
  return (
    <div key={play.id} className="lar-featured-plan flip">
      <PlanStory play={play} />
      {stamp && <Stamp>{stamp}</Stamp>}
    </div>
  );
}

const PITCHES_ON_A_TV = 3;

/** A TV shrinks to fit what it shows. It has read each pitch out, and each phone has the Chief's answer to its own. */
function Others({ decided, plays, ...rest }: { decided: boolean } & ComponentProps<typeof Tried>) {
  const { tv } = useLarceny();
  return <Tried {...rest} brief={tv && decided} plays={tv && !decided ? plays.slice(0, PITCHES_ON_A_TV) : plays} />;
}

/** With more letters than this, the Chief's note does not fit on a phone under whole cards. */
const LONG_NOTE = 160;

/** One pile: each play in turn, a pause, the stamp, the reason, then the names and the point. */
function rulingScene(
  view: LarcenyView,
  chief: number | null,
  verdict: Verdict,
  ruling: Ruling,
  position: number,
): Scene {
  const { plays, catches, reason } = ruling;
  const winners = winnersOf(ruling);
  const [winner] = winners;
  const won = listOf(winners.map((play) => sideName(ruling, play) ?? creditOf(view, play)));
  const points = winner ? pointsFor(verdict, ruling, winner) : 0;
  const mine = myPlayIn(view, ruling);
  // Whoever lost under an AI Chief hears first why, and then what the table hears.
  const myLoss = verdict.judge && winner && mine && !winners.includes(mine) ? mine : undefined;
  const [stamped, explained, named] = [plays.length + 1, plays.length + 2, plays.length + 3];
  const against = catches.length > 0 ? catches : verdict.score ? [verdict.score] : [];
  const following = verdict.rulings[position + 1];
  const heard = myLoss ?? winner ?? plays[0];
  const wordy = [heard?.pitch, heard && replyTo(ruling, heard), reason].join("").length > LONG_NOTE;
  const beats: Beat[] = [
    ...plays.map(
      (play): Beat => ({
        say: sentences(titles(play.cards), play.pitch),
        ms: Math.min(900 + 25 * play.pitch.length, 4000),
        sound: "card",
      }),
    ),
    { say: "", ms: 700 },
    { say: winner ? `Approved: ${titles(winner.cards)}.` : "It fell through.", ms: 600, sound: "stamp" },
    { say: reason, by: chief, ms: reason ? 1400 : 100 },
    {
      say: winner ? sentences(`${signed(points)} for ${won}.`, mine && replyTo(ruling, mine)) : "No point.",
      sound: winner && "point",
    },
  ];

  function render(beat: number) {
    const decided = beat >= stamped;
    const featured = decided ? (winner ?? plays[0]) : plays[beat];
    const plan = arePlans(plays);
    const tied = decided ? winners.slice(1) : [];
    // The play that has just turned up heads the list, so that its pitch is in sight.
    const others = decided ? losersOf(ruling).filter((play) => play !== featured) : plays.slice(0, beat + 1).reverse();
    const out = beat >= named ? ruling : undefined;
    const says = { seat: chief, judge: verdict.judge };
    const told =
      featured && !plan
        ? { by: out ? creditOf(view, featured) : "", text: unquotedPitch(featured, reason, featured.reply) }
        : undefined;
    return (
      <Reveal
        headline={decided ? outcome(verdict, ruling) : beat === plays.length ? "And the verdict is…" : "Let us see"}
        badge={beat >= named && winner && <PointBadge points={points}>{winners.length > 1 ? "each" : won}</PointBadge>}
        wordy={wordy}
        note={
          beat >= explained &&
          chief !== null && (
            <>
              {myLoss && (
                <ChiefSays
                  {...says}
                  asked
                  to="To you"
                  pitch={{ by: titles(myLoss.cards), text: plan ? "" : unquotedPitch(myLoss, myLoss.reply) }}
                  foot={<ObjectTo play={myLoss} round={verdict.round} />}
                >
                  {myLoss.reply || `${titles(myLoss.cards)} did not win.`}
                </ChiefSays>
              )}
              <ChiefSays
                {...says}
                asked={!myLoss}
                pitch={told}
                foot={featured && replyTo(ruling, featured) && <p className="typed">{featured.reply}</p>}
              >
                {reason}
              </ChiefSays>
            </>
          )
        }
        foot={
          <>
            {decided && featured && chief === null && <Tried ruling={out} plays={[featured]} />}
            {tied.length > 0 && <h3 className="label">Just as many votes</h3>}
            {tied.length > 0 && <Tried ruling={out} plays={tied} />}
            {decided && featured && <Reactions card={featured.id} />}
            {others.length > 0 && <h3 className="label">{decided ? "Also tried" : "On the table"}</h3>}
            <Others decided={decided} ruling={out} plays={others} answered={myLoss} />
          </>
        }
      >
        {!plan && <Against cards={against} />}
        {featured && <Featured play={featured} stamp={decided && (winner ? "Approved" : "No")} />}
      </Reveal>
    );
  }

  const of = verdict.rulings.length > 1 ? ` ${position + 1} of ${verdict.rulings.length}` : "";
  return {
    beats,
    render,
    subtitle: `Round ${verdict.round} · verdict${of}`,
    next: following && `Next: ${titles(following.catches)}`,
  };
}

/** The points that no single pile explains, such as the Score for winning every Catch. */
function bonusScene(view: LarcenyView, verdict: Verdict): Scene[] {
  const bonuses = bonusesOf(verdict);
  const [first] = bonuses;
  if (!first) return [];
  const say = bonuses.map(({ seat, points }) => `${signed(points)} for ${nameOf(view, seat)}.`).join(" ");
  const sweep = `${verdict.rulings.length === 2 ? "Both" : "Every one"}! And the Score`;
  const render = () => (
    <Reveal
      headline={first.why === "score" ? sweep : first.why === "modifier" ? "Credit for the twist" : "And also"}
      foot={bonuses.map((award) => (
        <div key={`${award.why}/${award.seat}`} className="lar-bonus">
          <PointBadge points={award.points}>{nameOf(view, award.seat)}</PointBadge>
          {award.card && <CardStrip {...face(award.card)} label={bonusLabel(verdict, award)} />}
        </div>
      ))}
    >
      {bonuses.map(
        ({ card }) => card && <Card key={card.id} {...face(card)} size="fill" className="lar-stamped flip" />,
      )}
    </Reveal>
  );
  return [{ beats: [{ say, sound: "point" }], render, subtitle: `Round ${verdict.round} · bonus` }];
}

export function verdictScenes(view: LarcenyView, chief: number | null, verdict: Verdict): Scene[] {
  const scenes = verdict.rulings.map((ruling, position) => rulingScene(view, chief, verdict, ruling, position));
  return [...scenes, ...bonusScene(view, verdict)];
}
