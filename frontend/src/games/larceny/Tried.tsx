import { Note } from "../../kit";
import { Credit } from "./Credit";
import { titles } from "./cards";
import type { Play, Ruling } from "./types";
import { replyTo, unquotedPitch } from "./wording";

/** What was said of one play: the Chief's line for it, and the votes that it got. */
function Answers({ ruling, play, brief }: { ruling: Ruling; play: Play; brief?: boolean }) {
  const votes = ruling.votes.filter((vote) => ruling.plays[vote.play] === play);
  const reply = replyTo(ruling, play);
  return (
    <>
      {reply && !brief && (
        <Note className="lar-answer" tilt={0} label={ruling.votes.length === 0 && "The Chief says"}>
          {reply}
        </Note>
      )}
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
  plays: readonly Play[];
  /** Once it is out, the names and the answers come with it. */
  ruling?: Ruling;
  /** A play whose answer is shown elsewhere. */
  answered?: Play;
  /** Only who played what, and the votes. */
  brief?: boolean;
}

/** Plays in words, with all that was written on them. */
export function Tried({ plays, ruling, answered, brief }: TriedProps) {
  return (
    <ul className="lar-tried">
      {plays.map((play) => (
        <li key={play.id} className="deal">
          <div className="lar-signed">
            {ruling && <Credit to={play} size={24} />}
            <span>{titles(play.cards)}</span>
          </div>
          {!brief && unquotedPitch(play, ruling && play !== answered ? replyTo(ruling, play) : "") && (
            <p className="typed quiet">“{play.pitch}”</p>
          )}
          {play.surprise && !brief && (
            <p className="quiet">
              Surprised by {play.surprise.catch.title}.{" "}
              {play.surprise.remark && <span className="typed">“{play.surprise.remark}” </span>}
              Answered with {titles(play.surprise.answer)}
              {play.surprise.story && <span className="typed">: “{play.surprise.story}”</span>}
            </p>
          )}
          {ruling && play !== answered && <Answers ruling={ruling} play={play} brief={brief} />}
        </li>
      ))}
    </ul>
  );
}
