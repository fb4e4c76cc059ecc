import { Credit } from "./Credit";
import { titles } from "./cards";
import type { Play, Ruling } from "./types";

/** What was said of one play: the Chief's line for it, and the votes that it got. */
export function Answers({ ruling, play }: { ruling: Ruling; play: Play }) {
  const votes = ruling.votes.filter((vote) => ruling.plays[vote.play] === play);
  return (
    <>
      {play.reply && play.reply !== ruling.reason && <p className="lar-reply typed">{play.reply}</p>}
      {votes.map((vote) => (
        <p key={vote.seat} className="lar-vote">
          <Credit to={vote} size={20} /> <span className="quiet">voted for it</span>
          {vote.reason && <span className="typed">“{vote.reason}”</span>}
        </p>
      ))}
    </>
  );
}

interface TriedProps {
  ruling: Ruling;
  plays: readonly Play[];
  /** Whether the verdict is out, and with it the names and the answers. */
  decided: boolean;
  /** A play whose answer is shown elsewhere. */
  answered?: Play;
}

/** Plays in words, with all that their players wrote. */
export function Tried({ ruling, plays, decided, answered }: TriedProps) {
  return (
    <ul className="lar-tried">
      {plays.map((play) => (
        <li key={play.id} className="deal">
          <div>
            {decided && <Credit to={play} size={24} />}
            <span>{titles(play.cards)}</span>
          </div>
          {play.pitch && <p className="typed quiet">“{play.pitch}”</p>}
          {play.surprise && (
            <p className="quiet">
              Surprised by {play.surprise.catch.title}, and answered with {titles(play.surprise.answer)}:{" "}
              <span className="typed">“{play.surprise.story}”</span>
            </p>
          )}
          {decided && play !== answered && <Answers ruling={ruling} play={play} />}
        </li>
      ))}
    </ul>
  );
}
