import { Awards } from "./Awards";
import { NextVote } from "./NextVote";
import { NightScores } from "./Scoreboard";
import "./evening.css";

/** What the podium says of the whole night. */
export function Evening() {
  return (
    <div className="evening">
      <NextVote />
      <NightScores />
      <Awards />
    </div>
  );
}
