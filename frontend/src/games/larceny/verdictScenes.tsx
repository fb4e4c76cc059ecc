import { Card, CardStrip, PointBadge, Stamp } from "../../kit";
import { hash, listOf, sentences } from "../../lib/words";
import { nameOf, Reactions } from "../../table";
import type { Beat, Scene } from "../contract";
import { bonusesOf, bonusLabel, pointsFor, signed, winnersOf } from "./awards";
import { creditOf } from "./Credit";
import { arePlans, face, TEAMS, titles } from "./cards";
import { PlanStory } from "./Plays";
import { Against, ChiefSays, Reveal, Stamped } from "./Reveal";
import { Answers, Tried } from "./Tried";
import type { LarcenyView, Play, Ruling, Verdict } from "./types";

const PRAISE = ["Criminally good", "That will do nicely", "We are in", "A tidy job", "Against all advice"];
const SCORN = ["Magnificently bad", "A fine disaster", "Truly dreadful"];

/** Two teams meet with no Catch between them: one side's card is the Catch. */
const sideName = ({ catches }: Ruling, { cards }: Play) =>
  catches.length === 0 ? TEAMS[cards[0]?.kind === "catch" ? 0 : 1] : undefined;

function headline({ aim }: Verdict, ruling: Ruling): string {
  const [winner, ...tied] = winnersOf(ruling);
  if (!winner) return "It fell through";
  if (tied.length > 0) return "A split vote";
  const side = sideName(ruling, winner);
  if (side) return side === TEAMS[0] ? "Safe and sound" : "Stolen";
  const lines = aim === "worst" ? SCORN : PRAISE;
  return lines[hash(winner.id) % lines.length] ?? "";
}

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
  const mine = plays.find((play) => play.seat === view.you && play.reply && play.reply !== reason);
  // A player who lost hears first why, and then what the table hears.
  const toMe = chief === null || (mine && winners.includes(mine)) ? undefined : mine;
  const [stamped, explained, named] = [plays.length + 1, plays.length + 2, plays.length + 3];
  const against = catches.length > 0 ? catches : verdict.score ? [verdict.score] : [];
  const following = verdict.rulings[position + 1];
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
    { say: reason, ms: reason ? 1400 : 100 },
    { say: winner ? sentences(`${signed(points)} for ${won}.`, mine?.reply) : "No point.", sound: winner && "point" },
  ];

  function render(beat: number) {
    const decided = beat >= stamped;
    const featured = decided ? (winner ?? plays[0]) : plays[beat];
    const plan = arePlans(plays);
    const tied = decided ? winners.slice(1) : [];
    const lost = plays.filter((play) => play !== featured && !winners.includes(play));
    const others = decided ? lost : plays.slice(0, beat + 1);
    return (
      <Reveal
        headline={decided ? headline(verdict, ruling) : beat === plays.length ? "And the verdict is…" : "Let us see"}
        badge={beat >= named && winner && <PointBadge points={points}>{winners.length > 1 ? "each" : won}</PointBadge>}
        note={
          beat >= explained &&
          chief !== null && (
            <ChiefSays
              seat={chief}
              judge={verdict.judge}
              pitch={plan || toMe ? undefined : featured?.pitch}
              aside={toMe && { about: titles(toMe.cards), line: toMe.reply }}
            >
              {reason}
            </ChiefSays>
          )
        }
        foot={
          <>
            {decided && featured && chief === null && (
              <Tried ruling={ruling} plays={[featured]} decided={beat >= named} />
            )}
            {beat >= named && featured && chief !== null && <Answers ruling={ruling} play={featured} />}
            {tied.length > 0 && <h3 className="label">Just as many votes</h3>}
            {tied.length > 0 && <Tried ruling={ruling} plays={tied} decided={beat >= named} />}
            {decided && featured && <Reactions card={featured.id} />}
            {others.length > 0 && <h3 className="label">{decided ? "Also tried" : "On the table"}</h3>}
            <Tried ruling={ruling} plays={others} decided={beat >= named} answered={toMe} />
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
