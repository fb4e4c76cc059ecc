import { useIsMutating, useMutation } from "@tanstack/react-query";
import { answer, api, isTransient, newKey, queryClient } from "../api/client";
import type { Filling, Schemas, View } from "../api/types";
import { toast } from "../kit";
import { playSound } from "../lib/sound";
import { useTable } from "./context";
import { at, receive, tableQuery } from "./source";
import { writingsOf } from "./useWords";
import { afterMove } from "./writings";

const RETRIES = 10;

/** `play` answers whether the move was accepted. It retries by itself, and shows a refusal to the player. */
export function useMove() {
  const { view } = useTable();
  const { id, step } = view;
  const mutationKey = ["move", id];
  const { mutateAsync } = useMutation({
    mutationKey,
    mutationFn: ({ key, body }: { key: string; body: Schemas["NewMove"] }) =>
      answer(
        api.POST("/api/v1/games/{id}/moves", { params: { path: { id }, header: { "Idempotency-Key": key } }, body }),
      ),
    // The key stays the same, so a move whose answer was lost counts once.
    retry: (failures, error) => isTransient(error) && failures < RETRIES,
    retryDelay: (failures) => Math.min(400 * 2 ** failures, 3000),
    onSuccess(next, { body }) {
      const writings = writingsOf(view);
      writings.set(afterMove(writings.get(), body.fields ?? {}, body.step));
      return receive({ id }, next);
    },
    onError(error) {
      toast(error.message);
      queryClient.invalidateQueries(tableQuery({ id }));
    },
  });

  async function play(action: string, fields: Filling = {}): Promise<boolean> {
    if (queryClient.isMutating({ mutationKey })) return false;
    playSound("card");
    return mutateAsync({ key: newKey(), body: { action, step, fields } }).then(
      () => true,
      () => false,
    );
  }

  return { play, pending: useIsMutating({ mutationKey }) > 0 };
}

type Call = (table: ReturnType<typeof at>) => Promise<{ data?: View; error?: unknown; response: Response }>;

/** Runs a request about this table that answers with its view, and shows that view or the refusal. */
export function useCommand() {
  const { id } = useTable().view;
  const { mutate, isPending } = useMutation({
    mutationFn: (call: Call) => answer(call(at({ id }))),
    onSuccess: (view) => receive({ id }, view),
    onError: (error) => toast(error.message),
  });
  const change = (body: Schemas["GameSettings"]) =>
    mutate((table) => api.PATCH("/api/v1/games/{id}", { ...table, body }));
  return { run: mutate, change, pending: isPending };
}
