import { useMutation, useQuery } from "@tanstack/react-query";
import { answer, api, isTransient } from "../api/client";
import { toast } from "../kit";
import type { Stroke } from "../kit/Drawing";
import { useTable } from "../table/context";

const RETRIES = 5;

/** The table's own cards, as far as this player may know them. */
export function useTableCards(spoil = false) {
  const { id, you, host, version, cards_revision } = useTable().view;
  const { data = [] } = useQuery({
    // Any move may reveal one.
    queryKey: ["table-cards", id, spoil, you === host, version],
    enabled: you !== null && cards_revision > 0,
    gcTime: 0,
    placeholderData: (earlier) => earlier,
    queryFn: async () =>
      (await answer(api.GET("/api/v1/games/{id}/cards", { params: { path: { id }, query: { spoil } } }))).results,
  });
  return data;
}

/** Puts a drawing on a card that this player wrote. It retries by itself, and shows a refusal. */
export function useDraw() {
  const { id } = useTable().view;
  const { mutate } = useMutation({
    mutationFn: ({ card, strokes }: { card: string; strokes: Stroke[] }) =>
      answer(api.PUT("/api/v1/games/{id}/cards/{card}/drawing", { params: { path: { id, card } }, body: { strokes } })),
    retry: (failures, error) => isTransient(error) && failures < RETRIES,
    onError: (error) => toast(`The picture was not saved. ${error.message}`),
  });
  return (card: string, strokes: Stroke[]) => mutate({ card, strokes });
}
