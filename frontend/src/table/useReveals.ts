import { useEffect, useMemo, useState } from "react";
import { api } from "../api/client";
import type { Entry, View } from "../api/types";
import type { GameModule } from "../games/contract";
import { useVisible } from "../lib/media";
import { recall, remember } from "../lib/storage";
import { keepingUp, revealsOf } from "./pacing";
import { at } from "./source";

const REPORT_AFTER_MS = 2500;

const seenKey = (view: View) => `seen:${view.id}:${view.you}`;

/** Notes how far a player has watched: here at once, for a reload, and then on the server, for their other devices. */
function useMarkSeen(view: View, number: number): void {
  const { id, you, seen } = view;
  const key = seenKey(view);
  const visible = useVisible();
  useEffect(() => {
    if (you === null || number <= seen || !visible) return;
    remember(key, number);
    const report = () => api.POST("/api/v1/games/{id}/seen", { ...at({ id }), body: { number } }).catch(() => {});
    const timer = setTimeout(report, REPORT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [id, you, seen, key, number, visible]);
}

/** The reveals that this viewer has yet to watch. A spectator starts from now; a player, from where they left. */
export function useReveals(game: GameModule, view: View, log: Entry[]) {
  const [arrivedAt] = useState(() =>
    view.you === null ? view.log_number : Math.max(view.seen, recall<number>(seenKey(view)) ?? 0),
  );
  const [place, setPlace] = useState({ after: arrivedAt, watched: 0 });
  const ahead = useMemo(() => revealsOf(game, view, log, place.after), [game, view, log, place.after]);
  const unwatched = ahead.slice(place.watched);
  const { pending, hurried } = view.you === null ? keepingUp(unwatched) : { pending: unwatched, hurried: false };
  const [current, following] = pending;
  useMarkSeen(view, current ? current.entry.number - 1 : view.log_number);
  return {
    arrivedAt,
    pending,
    hurried,
    next() {
      if (!current) return;
      const more = following?.entry === current.entry;
      setPlace(more ? { ...place, watched: ahead.indexOf(current) + 1 } : { after: current.entry.number, watched: 0 });
    },
    skipAll: () => setPlace({ after: view.log_number, watched: 0 }),
  };
}

/** The last view that this page had before the log's entry `number`, or the present one if there was none. */
export function useViewBefore(view: View, number = Number.POSITIVE_INFINITY): View {
  const [views, setViews] = useState([view]);
  const start = views.findLastIndex((earlier) => earlier.log_number < number);
  if (views.at(-1) !== view) setViews([...views.slice(Math.max(0, start)), view]);
  const before = view.log_number < number ? view : views[start];
  return before?.table ? before : view;
}
