import { queryOptions, useQuery } from "@tanstack/react-query";
import { answer, api } from "./client";
import type { Mode, Settings } from "./types";

export const rulesetsQuery = queryOptions({
  queryKey: ["rulesets"],
  staleTime: Number.POSITIVE_INFINITY,
  queryFn: async () => (await answer(api.GET("/api/v1/rulesets"))).results,
});

export function useMode({ ruleset, mode }: { ruleset: string; mode: string }): Mode | undefined {
  const { data } = useQuery(rulesetsQuery);
  return data?.find(({ key }) => key === ruleset)?.modes.find(({ key }) => key === mode);
}

/** The seat limits of a mode with these options. */
export const seatLimits = (mode: Mode, options: Settings["options"]): Pick<Mode, "min_seats" | "max_seats"> =>
  mode.seat_ranges.find(({ option, value }) => options?.[option] === value) ?? mode;
