import { queryOptions, useQuery } from "@tanstack/react-query";
import { useOwnDecks } from "../decks/queries";
import { answer, api } from "./client";
import type { Mode, Settings } from "./types";

export const rulesetsQuery = queryOptions({
  queryKey: ["rulesets"],
  staleTime: Number.POSITIVE_INFINITY,
  queryFn: async () => (await answer(api.GET("/api/v1/rulesets"))).results,
});

interface ModeKey {
  ruleset: string;
  mode: string;
}

export const modeOf = (rulesets: { key: string; modes: Mode[] }[] | undefined, { ruleset, mode }: ModeKey) =>
  rulesets?.find(({ key }) => key === ruleset)?.modes.find(({ key }) => key === mode);

export const useMode = (key: ModeKey) => modeOf(useQuery(rulesetsQuery).data, key);

/** The seat limits of a mode with these options. */
export const seatLimits = (mode: Mode, options: Settings["options"]): Pick<Mode, "min_seats" | "max_seats"> =>
  mode.seat_ranges.find(({ option, value }) => options?.[option] === value) ?? mode;

/** The recommended modes first. */
export const inOrder = (modes: Mode[]) => [...modes].sort((a, b) => Number(b.recommended) - Number(a.recommended));

/** The decks that a table may choose for this game: the published ones, then the viewer's own. */
export function useDecks(ruleset: string) {
  const { data: published = [] } = useQuery({
    queryKey: ["decks"],
    queryFn: async () => (await answer(api.GET("/api/v1/decks"))).results,
  });
  const { data: own = [] } = useOwnDecks();
  return [
    ...published.map((deck) => ({ ...deck, own: false })),
    ...own.map((deck) => ({ ...deck, own: true, shipped: false, family_friendly: false })),
  ].filter((deck) => deck.ruleset === ruleset && deck.card_count > 0);
}

/** A deck that has been retired drops out, and with none left the shipped one is played. */
export function decksInPlay<D extends { id: number; shipped: boolean }>(decks: D[], chosen: number[] | null): D[] {
  const left = decks.filter(({ id }) => chosen?.includes(id));
  return left.length > 0 ? left : decks.filter(({ shipped }) => shipped);
}
