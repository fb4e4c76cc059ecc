import { Card, CardStrip, PointBadge, Stamp } from "../../kit";
import { hash, sentences } from "../../lib/words";
import { nameOf, Reactions, Who } from "../../table";
import type { Beat, Scene } from "../contract";
import { arePlans, face, TEAMS, titles } from "./cards";
import { PlanStory } from "./Plays";
import { Against, ChiefSays, Reveal, Stamped } from "./Reveal";
import type { LarcenyView, Play, Ruling, Verdict } from "./types";

const PRAISE = ["Criminally good", "That will do nicely", "We are in", "A tidy job", "Against all advice"];
const SCORN = ["Magnificently bad", "A fine disaster", "Truly dreadful"];

function headline({ mode }: LarcenyView, winner: Play | undefined): string {
  if (!winner) return "It fell through";
  if (mode === "troubleshooters") return winner.cards[0]?.kind === "catch" ? "Safe and sound" : "Stolen";
  const lines = mode === "worst_laid_plans" ? SCORN : PRAISE;
  return lines[hash(winner.id) % lines.length] ?? "";
}

function author(view: LarcenyView, { seat, cards }: Play): string {
  if (view.mode === "troubleshooters") return TEAMS[cards[0]?.kind === "catch" ? 0 : 1] ?? "";
  return seat === null ? "" : nameOf(view, seat);
}

function Tried({ plays, named }: { plays: readonly Play[]; named: boolean }) {
  return (
    <ul className="lar-tried">
      {plays.map((play) => (
        <li key={play.id} className="deal">
          {named && play.seat !== null && <Who seat={play.seat} />}
          <span>{titles(play.cards)}</span>
          {play.pitch && <p className="typed quiet">“{play.pitch}”</p>}
        </li>
      ))}
    </ul>
  );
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
  const winner = ruling.winner === null ? undefined : plays[ruling.winner];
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
    { say: winner ? `A point for ${author(view, winner)}.` : "No point.", sound: winner && "point" },
  ];

  function render(beat: number) {
    const decided = beat >= stamped;
    const featured = decided ? (winner ?? plays[0]) : plays[beat];
    const plan = arePlans(plays);
    const others = decided ? plays.filter((play) => play !== featured) : plays.slice(0, beat + 1);
    return (
      <Reveal
        headline={decided ? headline(view, winner) : beat === plays.length ? "And the verdict is…" : "Let us see"}
        badge={beat >= named && winner && <PointBadge points={1}>{author(view, winner)}</PointBadge>}
        note={
          beat >= explained && (
            <ChiefSays seat={chief} judge={verdict.judge} pitch={plan ? undefined : featured?.pitch}>
              {reason}
            </ChiefSays>
          )
        }
        foot={
          <>
            {decided && featured && <Reactions card={featured.id} />}
            {others.length > 0 && <h3 className="label">{decided ? "Also tried" : "On the table"}</h3>}
            <Tried plays={others} named={beat >= named} />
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

/** The points that no single pile explains: the Score for winning both, and the Twist's modifier. */
function bonusScene(view: LarcenyView, { round, awards }: Verdict): Scene[] {
  const bonuses = awards.filter(({ why }) => why !== "catch");
  const clean = bonuses.some(({ why }) => why === "score");
  const say = bonuses.map(({ seat, card }) => `A point for ${nameOf(view, seat)}: ${card?.title}.`).join(" ");
  const render = () => (
    <Reveal
      headline={clean ? "Both! And the Score" : "Credit for the twist"}
      foot={bonuses.map(
        ({ seat, why, card }) =>
          card && (
            <div key={why} className="lar-bonus">
              <PointBadge points={1}>{nameOf(view, seat)}</PointBadge>
              <CardStrip {...face(card)} label={why === "score" ? "For both Catches" : "For the twist"} />
            </div>
          ),
      )}
    >
      {bonuses.map(
        ({ card }) => card && <Card key={card.id} {...face(card)} size="fill" className="lar-stamped flip" />,
      )}
    </Reveal>
  );
  return bonuses.length > 0 ? [{ beats: [{ say, sound: "point" }], render, subtitle: `Round ${round} · bonus` }] : [];
}

export function verdictScenes(view: LarcenyView, chief: number | null, verdict: Verdict): Scene[] {
  const scenes = verdict.rulings.map((ruling, position) => rulingScene(view, chief, verdict, ruling, position));
  return scenes.length > 1 ? [...scenes, ...bonusScene(view, verdict)] : scenes;
}
