/** House variants: a mode's options, with a name. */
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { answer, api, queryClient } from "./client";
import { ensureSignedIn, useMe } from "./session";
import type { Options, Schemas } from "./types";

export type NamedVariant = Schemas["NamedVariant"];

const KEPT = ["variants", "kept"];
const reread = () => queryClient.invalidateQueries({ queryKey: KEPT });

/** The rules that these options make, in the server's words, or its reason for refusing them. */
export const useDescription = ({ ruleset, mode, options }: { ruleset: string; mode: string; options: Options }) =>
  useQuery({
    queryKey: ["description", ruleset, mode, options],
    queryFn: () =>
      answer(
        api.POST("/api/v1/rulesets/{ruleset}/modes/{mode}/describe", {
          params: { path: { ruleset, mode } },
          body: { options },
        }),
      ),
    staleTime: Number.POSITIVE_INFINITY,
    placeholderData: keepPreviousData,
  });

export const useSharedVariant = (code: string | null) =>
  useQuery({
    queryKey: ["variants", "shared", code],
    queryFn: () => answer(api.GET("/api/v1/variants/{code}", { params: { path: { code: code ?? "" } } })),
    enabled: code !== null,
  });

export function useKeptVariants(): NamedVariant[] {
  const me = useMe();
  const { data = [] } = useQuery({
    queryKey: [...KEPT, me?.id],
    queryFn: async () => (await answer(api.GET("/api/v1/me/variants"))).results,
    enabled: Boolean(me),
  });
  return data;
}

/** `guest` is the name to sign in under, for someone who is not yet. */
export const useKeepVariant = (guest?: string) =>
  useMutation({
    async mutationFn(body: Schemas["NewVariant"]) {
      await ensureSignedIn({ name: guest });
      return answer(api.POST("/api/v1/me/variants", { body }));
    },
    onSuccess: reread,
  });

export const useDropVariant = () =>
  useMutation({
    mutationFn: (code: string) => answer(api.DELETE("/api/v1/me/variants/{code}", { params: { path: { code } } })),
    onSuccess: reread,
  });
