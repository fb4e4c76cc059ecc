import { useQuery } from "@tanstack/react-query";
import { answer, api, queryClient } from "../api/client";
import { meQuery } from "../api/session";
import type { Schemas } from "../api/types";

export type User = Schemas["User"];

export const refreshMe = () => queryClient.invalidateQueries({ queryKey: meQuery.queryKey });

export const useAccountOptions = () =>
  useQuery({
    queryKey: ["account", "options"],
    queryFn: () => answer(api.GET("/api/v1/auth/options")),
    staleTime: Number.POSITIVE_INFINITY,
  });
