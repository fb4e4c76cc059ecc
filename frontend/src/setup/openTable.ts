import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { ensureSignedIn } from "../api/session";
import type { Schemas } from "../api/types";
import { toast } from "../kit/Messages";

interface Opening {
  game: Schemas["NewGame"];
  /** Deal at once, with no lobby. */
  start: boolean;
  /** For someone who is not signed in. */
  name?: string;
}

/** Opens a table, as a guest if need be, and goes there. */
export function useOpenTable() {
  const [, navigate] = useLocation();
  return useMutation({
    async mutationFn({ game, start, name }: Opening) {
      await ensureSignedIn({ name });
      const { id } = await answer(api.POST("/api/v1/games", { body: game }));
      // If it cannot start, its lobby is the place to put that right.
      if (start)
        await answer(api.POST("/api/v1/games/{id}/start", { params: { path: { id } } })).catch((error: Error) =>
          toast(error.message),
        );
      return id;
    },
    onSuccess: (id) => navigate(`/t/${id}`),
    onError: (error) => toast(error.message),
  });
}
