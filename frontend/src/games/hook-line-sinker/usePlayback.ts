import { useEffect, useEffectEvent, useState } from "react";
import { announce } from "../../kit";
import { playSound } from "../../lib/sound";
import { useSubtitle, useViewBefore, viewAt } from "../../table";
import { told, unwatched } from "./moves";
import { whose } from "./places";
import type { ConEntry, ConView } from "./types";

const MOVE_MS = 1700;

interface Playback {
  view: ConView;
  /** Whether moves are waiting to be shown. */
  behind: boolean;
  /** The rival's move that is about to change `view`. */
  move: ConEntry | undefined;
  skip: () => void;
}

/**
 * Shows rivals' moves one at a time. An AI's turn arrives within a moment, and this game is about watching cards move.
 * It goes by the log, since one view may bring several moves. `held` stops it while the viewer reads something.
 */
export function usePlayback(live: ConView, log: readonly ConEntry[], held: boolean): Playback {
  const [watched, setWatched] = useState(live.log_number);
  const [next] = unwatched(live, log, watched);
  const view = useViewBefore(live, next?.number) as ConView;
  useSubtitle(next?.seat == null ? undefined : `${whose(viewAt(live, next), next.seat)} move`);

  const move = held ? undefined : next;
  const number = move?.number;
  const say = useEffectEvent(() => {
    if (move) announce(told(viewAt(live, move), move));
    playSound("card");
  });
  useEffect(() => {
    if (number === undefined) return;
    say();
    const timer = setTimeout(() => setWatched(number), MOVE_MS);
    return () => clearTimeout(timer);
  }, [number]);

  return { view, behind: next !== undefined, move, skip: () => setWatched(live.log_number) };
}
