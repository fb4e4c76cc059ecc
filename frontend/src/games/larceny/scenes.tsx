import type { Entry } from "../../api/types";
import { PointBadge } from "../../kit";
import type { Scene } from "../contract";
import { STAGES } from "./cards";
import { Against, ChiefSays, Reveal, Stamped } from "./Reveal";
import type { CatchTwisted, HeistEnded, HeistRuled, LarcenyEvent, LarcenyView, ObjectionRuled } from "./types";
import { verdictScenes } from "./verdictScenes";
import { creditOf } from "./wording";

function twistScene(chief: number | null, twist: CatchTwisted): Scene {
  return {
    beats: [
      { say: `${twist.card.title} twists ${twist.catch.title}.`, sound: "stamp" },
      { say: twist.text, by: chief },
    ],
    render: (beat) => (
      <Reveal
        headline="There is a twist"
        note={
          beat > 0 && (
            <ChiefSays seat={chief} judge={twist.judge} asked>
              {twist.text}
            </ChiefSays>
          )
        }
      >
        <Against cards={[twist.catch]} />
        <Stamped card={twist.card} stamp="Twist" />
      </Reveal>
    ),
  };
}

function rulingScene(view: LarcenyView, chief: number | null, ruling: HeistRuled): Scene {
  const play = ruling.plays.at(-1);
  const outcome = ruling.approved ? "That does it" : "Not enough";
  return {
    subtitle: STAGES[ruling.stage],
    next: ruling.next_catch ? `Next: ${STAGES[ruling.stage + 1]}` : undefined,
    beats: [
      { say: play?.pitch ?? "", by: play?.seat, ms: 1100, sound: "card" },
      { say: `${outcome}.`, ms: 600, sound: "stamp" },
      { say: ruling.reason, by: chief },
    ],
    render: (beat) => (
      <Reveal
        headline={beat > 0 ? outcome : (STAGES[ruling.stage] ?? "")}
        note={
          <ChiefSays
            seat={chief}
            judge={ruling.judge}
            pitch={play && { by: creditOf(view, play), text: play.pitch }}
            asked
          >
            {beat > 1 ? ruling.reason : ""}
          </ChiefSays>
        }
      >
        <Against cards={[ruling.catch]} />
        {play?.cards.map((card) => (
          <Stamped key={card.id} card={card} stamp={beat > 0 && (ruling.approved ? "Approved" : "Not yet")} />
        ))}
      </Reveal>
    ),
  };
}

function endingScene({ score, came_off }: HeistEnded, text: string): Scene {
  return {
    beats: [{ say: text, sound: came_off ? "win" : "stamp" }],
    render: () => (
      <Reveal headline={came_off ? "Clean away" : "Out of tricks"} foot={<p>{text}</p>}>
        <Stamped card={score} stamp={came_off ? "Stolen" : "Still there"} />
      </Reveal>
    ),
  };
}

function objectionScene(view: LarcenyView, chief: number | null, ruling: ObjectionRuled): Scene {
  const { play, points, argument, reason } = ruling;
  const outcome = points > 0 ? "Upheld" : "Overruled";
  return {
    subtitle: "An objection",
    beats: [
      { say: `Objection! ${argument}`, ms: 1400, sound: "card" },
      { say: `${outcome}.`, ms: 600, sound: "stamp" },
      { say: reason, by: chief, sound: points > 0 ? "point" : undefined },
    ],
    render: (beat) => (
      <Reveal
        headline={beat > 0 ? outcome : "Objection!"}
        badge={beat > 1 && points > 0 && <PointBadge points={points}>{creditOf(view, { seat: play.seat })}</PointBadge>}
        note={
          <ChiefSays
            seat={chief}
            judge={ruling.judge}
            pitch={{ by: creditOf(view, { seat: play.seat, author: ruling.author }), text: argument }}
            asked
          >
            {beat > 1 ? reason : ""}
          </ChiefSays>
        }
      >
        <Against cards={ruling.catches} />
        {play.cards[0] && <Stamped card={play.cards[0]} stamp={beat > 0 && outcome} />}
      </Reveal>
    ),
  };
}

export function scenes({ seat, data, text }: Entry<LarcenyEvent>, { view }: { view: LarcenyView }): Scene[] {
  switch (data.type) {
    case "verdict":
      return verdictScenes(view, seat, data);
    case "objection_ruled":
      // The other players are in the middle of the next round, and read it in the log.
      return view.you === null || view.you === data.play.seat ? [objectionScene(view, seat, data)] : [];
    case "catch_twisted":
      return [twistScene(seat, data)];
    case "heist_ruled":
      return [rulingScene(view, seat, data)];
    case "heist_ended":
      return [endingScene(data, text)];
    default:
      return [];
  }
}
