import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { isHost, useTable } from "./context";
import { at } from "./source";

/** Nothing is pushed at the moment when someone has been gone long enough to count as away. */
const ASK_EVERY_MS = 10_000;

/** What this player may do because the host is away. Undefined while the host is here. */
export function useAttendance() {
  const { view, online } = useTable();
  const underWay = view.status === "playing" || view.status === "paused";
  const enabled = underWay && view.you !== null && !isHost(view) && !online.includes(view.host);
  const { data } = useQuery({
    queryKey: ["attendance", view.id, view.step, view.status],
    queryFn: () => answer(api.GET("/api/v1/games/{id}/presence", at(view))),
    enabled,
    gcTime: 0,
    refetchInterval: ASK_EVERY_MS,
  });
  return enabled ? data : undefined;
}
