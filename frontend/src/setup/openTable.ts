import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { useLocation } from "wouter";
import { answer, api, newKey, queryClient } from "../api/client";
import { inOrder, rulesetsQuery } from "../api/rulesets";
import { ensureSignedIn } from "../api/session";
import type { Schemas } from "../api/types";
import { toast } from "../kit/Messages";
import { hash } from "../lib/words";

interface Opening {
  /** With no `mode`, the first that the server recommends. */
  game: Omit<Schemas["NewGame"], "mode"> & { mode?: string };
  /** Deal at once, with no lobby. */
  start: boolean;
  /** For someone who is not signed in. */
  name?: string;
}

async function usualMode(ruleset: string): Promise<string> {
  const rulesets = await queryClient.fetchQuery(rulesetsQuery);
  return inOrder(rulesets.find(({ key }) => key === ruleset)?.modes ?? [])[0]?.key ?? "";
}

/** Opens a table, as a guest if need be, and goes there. However often it is asked, that is one table. */
export function useOpenTable() {
  const [, navigate] = useLocation();
  const [visit] = useState(newKey);
  const asked = useRef(false);
  const { mutate, error, isPending, isSuccess } = useMutation({
    async mutationFn({ game, start, name }: Opening) {
      await ensureSignedIn({ name });
      const body = { ...game, mode: game.mode ?? (await usualMode(game.ruleset)) };
      // After an answer that was lost, asking for the same table again finds the one that was made.
      const header = { "Idempotency-Key": `${visit}-${hash(JSON.stringify(body))}` };
      const view = await answer(api.POST("/api/v1/games", { params: { header }, body }));
      // If it cannot start, its lobby is the place to put that right.
      if (start && view.status === "lobby")
        await answer(api.POST("/api/v1/games/{id}/start", { params: { path: { id: view.id } } })).catch(
          (refusal: Error) => toast(refusal.message),
        );
      return view.id;
    },
    onSuccess: (id) => navigate(`/t/${id}`),
    onError(refusal) {
      asked.current = false;
      toast(refusal.message);
    },
  });
  function open(opening: Opening) {
    if (!asked.current) mutate(opening);
    asked.current = true;
  }
  return { open, error, busy: isPending || isSuccess };
}
