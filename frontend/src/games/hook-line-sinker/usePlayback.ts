import { useEffect, useEffectEvent, useState } from "react";
import { announce } from "../../kit";
import { playSound } from "../../lib/sound";
import { told } from "./moves";
import type { ConEntry, ConView } from "./types";

const MOVE_MS = 1700;
const MOVES = ["peek", "swap", "swap_hands", "end_turn"];

export const isMove = (entry: ConEntry) => MOVES.includes(entry.action);

interface Playback {
  view: ConView;
  /** Whether newer views are waiting to be shown. */
  behind: boolean;
  /** The rival's move that is about to change `view`. */
  move: ConEntry | undefined;
  skip: () => void;
}

/**
 * Shows rivals' moves one at a time. An AI's turn arrives within a moment, and this game is about watching cards move.
 * `held` stops the playback while the viewer reads something.
 */
export function usePlayback(live: ConView, log: readonly ConEntry[], held: boolean): Playback {
  const [queue, setQueue] = useState<[ConView, ...ConView[]]>([live]);
  const newest = queue.at(-1) ?? live;
  if (newest !== live) {
    if (newest.step === live.step && queue.length > 1) setQueue([queue[0], ...queue.slice(1, -1), live]);
    else if (newest.step === live.step || (queue.length === 1 && newest.table.active === live.you)) setQueue([live]);
    else setQueue([...queue, live]);
  }

  const [view] = queue;
  const behind = queue.length > 1;
  const move = behind ? log.find((entry) => entry.number > view.log_number && isMove(entry)) : undefined;
  // A tab in the background would otherwise have minutes of moves to sit through.
  const delay = queue.length > 2 * live.seats.length + 1 ? 0 : MOVE_MS;

  useEffect(() => {
    if (!behind || held) return;
    const advance = () => setQueue((views) => (views[0] === view && views[1] ? [views[1], ...views.slice(2)] : views));
    const timer = setTimeout(advance, delay);
    return () => clearTimeout(timer);
  }, [view, behind, held, delay]);

  const shown = held ? undefined : move;
  const say = useEffectEvent((entry: ConEntry) => {
    announce(told(view, entry));
    playSound("card");
  });
  useEffect(() => {
    if (shown) say(shown);
  }, [shown]);

  return { view, behind, move: shown, skip: () => setQueue([live]) };
}
