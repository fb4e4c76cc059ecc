import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { isOver, useTable } from "../table/context";
import { at } from "../table/source";

/** This table's AI judges, and the daily heist or job that it is. It is read again once the game has its result. */
export function useBriefing() {
  const { view } = useTable();
  return useQuery({
    queryKey: ["solo", "briefing", view.id, isOver(view)],
    enabled: view.sealed || view.seats.some(({ kind }) => kind === "judge"),
    queryFn: () => answer(api.GET("/api/v1/games/{id}/briefing", at(view))),
  });
}
