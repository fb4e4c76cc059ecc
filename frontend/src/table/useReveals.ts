import { useEffect, useMemo, useState } from "react";
import { api } from "../api/client";
import type { Entry, View } from "../api/types";
import type { GameModule, Scene } from "../games/contract";
import { recall, remember } from "../lib/storage";
import { at } from "./source";

const REPORT_AFTER_MS = 2500;

export interface Reveal {
  key: string;
  entry: Entry;
  scene: Scene;
}

/** The scenes that the entries after number `after` set off, in order. */
export function revealsOf(game: GameModule, view: View, log: Entry[], after = 0): Reveal[] {
  return log
    .filter(({ number }) => number > after)
    .flatMap((entry) =>
      (game.scenes?.(entry, { log, view }) ?? []).map((scene, index) => ({
        key: `${entry.number}.${index}`,
        entry,
        scene,
      })),
    );
}

const seenKey = (view: View) => `seen:${view.id}:${view.you}`;

/** Notes how far a player has watched: here at once, for a reload, and then on the server, for their other devices. */
function useMarkSeen(view: View, number: number): void {
  const { id, you, seen } = view;
  const key = seenKey(view);
  useEffect(() => {
    if (you === null || number <= seen) return;
    remember(key, number);
    const report = () => api.POST("/api/v1/games/{id}/seen", { ...at({ id }), body: { number } }).catch(() => {});
    const timer = setTimeout(report, REPORT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [id, you, seen, key, number]);
}

/** The reveals that this viewer has yet to watch. A spectator starts from now; a player, from where they left. */
export function useReveals(game: GameModule, view: View, log: Entry[]) {
  const [arrivedAt] = useState(() =>
    view.you === null ? view.log_number : Math.max(view.seen, recall<number>(seenKey(view)) ?? 0),
  );
  const [place, setPlace] = useState({ after: arrivedAt, watched: 0 });
  const ahead = useMemo(() => revealsOf(game, view, log, place.after), [game, view, log, place.after]);
  const pending = ahead.slice(place.watched);
  const [current, following] = pending;
  useMarkSeen(view, current ? current.entry.number - 1 : view.log_number);
  return {
    arrivedAt,
    pending,
    next() {
      if (!current) return;
      const more = following?.entry === current.entry;
      setPlace(more ? { ...place, watched: place.watched + 1 } : { after: current.entry.number, watched: 0 });
    },
    skipAll: () => setPlace({ after: view.log_number, watched: 0 }),
  };
}
