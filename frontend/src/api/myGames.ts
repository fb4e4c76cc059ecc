import { queryOptions, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { answer, api, queryClient } from "./client";
import { meQuery, useMe } from "./session";
import { listen } from "./socket";
import type { Schemas, Summary } from "./types";

const NEVER = Number.MAX_SAFE_INTEGER;
const time = (moment: string | null) => (moment ? Date.parse(moment) : NEVER);

/** The server's order, kept as single games arrive over the socket. */
const byUrgency = (a: Summary, b: Summary) =>
  time(a.due_at) - time(b.due_at) ||
  time(a.waiting_since) - time(b.waiting_since) ||
  time(b.updated_at) - time(a.updated_at);

const openGamesQuery = (userId: unknown) =>
  queryOptions({
    queryKey: ["games", "open", userId],
    enabled: userId !== undefined,
    queryFn: async () => (await answer(api.GET("/api/v1/games", { params: { query: { status: "open" } } }))).results,
  });

/** My open tables, most urgent first. */
export const useOpenGames = () => useQuery(openGamesQuery(useMe()?.id));

function merged(known: Summary[], { games, gone }: Schemas["GamesMessage"]): Summary[] {
  const byId = new Map(known.map((game) => [game.id, game]));
  for (const game of games) if (game.version >= (byId.get(game.id)?.version ?? 0)) byId.set(game.id, game);
  for (const id of gone) byId.delete(id);
  return [...byId.values()]
    .filter(({ status, put_away }) => status !== "finished" && status !== "abandoned" && !put_away)
    .sort(byUrgency);
}

/** Keeps `useOpenGames` live. The app calls it once. */
export function useOpenGamesFeed(): void {
  const userId = useMe()?.id;
  useEffect(() => {
    if (userId === undefined) return;
    const { queryKey } = openGamesQuery(userId);
    let greeted = false;
    return listen<Schemas["GamesMessage"]>("me", {
      onStatus(open) {
        greeted = false;
        // The session may have ended, and then nothing would ever connect again.
        if (!open) queryClient.invalidateQueries(meQuery, { cancelRefetch: false });
      },
      onMessage(message) {
        queryClient.cancelQueries({ queryKey });
        queryClient.setQueryData(queryKey, (known) => merged(greeted ? (known ?? []) : [], message));
        greeted = true;
      },
    });
  }, [userId]);
}
