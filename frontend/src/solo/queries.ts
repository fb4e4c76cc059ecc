import { useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { ensureSignedIn, useMe } from "../api/session";
import type { Schemas } from "../api/types";
import { toast } from "../kit/Messages";

export type Character = Schemas["CharacterView"];
export type Daily = Schemas["DailyView"];
export type Job = Schemas["JobView"];
export type Pitch = Schemas["JudgedPitch"];

/** Nothing is asked for someone who is not signed in. */
export function useDaily() {
  const me = useMe();
  return useQuery({
    queryKey: ["solo", "daily", me?.id],
    enabled: !!me,
    queryFn: () => answer(api.GET("/api/v1/daily")),
  });
}

/** Starts a job, or with no key today's heist, as a guest if need be, and goes to its table. */
export function useStart() {
  const [, navigate] = useLocation();
  const { mutate, isPending, isSuccess } = useMutation({
    async mutationFn(key: string | null) {
      await ensureSignedIn();
      if (key === null) return (await answer(api.POST("/api/v1/daily"))).id;
      return (await answer(api.POST("/api/v1/career/{key}", { params: { path: { key } } }))).id;
    },
    onSuccess: (id) => navigate(`/t/${id}`),
    onError: (error) => toast(error.message),
  });
  return { startDaily: () => mutate(null), startJob: (key: string) => mutate(key), busy: isPending || isSuccess };
}
