import { useMutation, useQuery } from "@tanstack/react-query";
import { answer, api, queryClient } from "../api/client";
import { useMe } from "../api/session";
import type { Schemas } from "../api/types";

export type OwnDeck = Schemas["OwnDeck"];
export type StoredCard = Schemas["StoredCard"];

export const MAX_NAME = 80;
export const MAX_TITLE = 140;
export const MAX_TEXT = 240;

export const at = (deck: { id: number }) => ({ params: { path: { deck_id: deck.id } } });

/** The viewer's own decks. Only an account has any, so for anyone else there is no request and no data. */
export function useOwnDecks() {
  const me = useMe();
  return useQuery({
    queryKey: ["own-decks"],
    enabled: Boolean(me && !me.is_guest),
    queryFn: async () => (await answer(api.GET("/api/v1/me/decks"))).results,
  });
}

export const useOwnDeck = (id: number) =>
  useQuery({ queryKey: ["own-decks", id], queryFn: () => answer(api.GET("/api/v1/me/decks/{deck_id}", at({ id }))) });

/** A write to a deck. It counts as done once the page shows it. */
export function useDeckChange<Input = void, Result = unknown>(change: (input: Input) => Promise<Result>) {
  return useMutation({
    mutationFn: change,
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["own-decks"] }),
  });
}
