import { queryOptions, useQuery } from "@tanstack/react-query";
import { deviceTimeZone } from "../lib/time";
import { ApiError, answer, api, queryClient } from "./client";

export const MAX_NAME_LENGTH = 40;

const readMe = () =>
  answer(api.GET("/api/v1/me")).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 401) return null;
    throw error;
  });

export const meQuery = queryOptions({ queryKey: ["me"], staleTime: 60_000, queryFn: readMe });

/** Who is signed in: null for nobody, undefined until that is known. */
export const useMe = () => useQuery(meQuery).data;

const ALIASES = [
  "Magpie",
  "Jackdaw",
  "Ferret",
  "Cricket",
  "Minnow",
  "Sparrow",
  "Pepper",
  "Domino",
  "Whisper",
  "Biscuit",
];

const NO_COOKIES =
  "This browser is blocking cookies, and Heists needs one to keep your seat. Allow cookies for this site, then try again.";

/** After signing in. A browser that drops the cookie does so without a word, and would be asked to sign in for ever. */
export async function checkSession(): Promise<void> {
  if (!(await readMe())) throw new ApiError(401, { code: "no_cookies", detail: NO_COOKIES });
}

/** Signs in as a guest, unless somebody is signed in already. Without a name, the guest gets an alias. */
export async function ensureSignedIn({ name, invite }: { name?: string; invite?: string } = {}): Promise<void> {
  if (await queryClient.fetchQuery(meQuery)) return;
  const body = {
    name: name ?? ALIASES[Math.floor(Math.random() * ALIASES.length)] ?? "",
    invite,
    session: true,
    time_zone: deviceTimeZone(),
  };
  const { user } = await answer(api.POST("/api/v1/auth/guest", { body }));
  await checkSession();
  queryClient.setQueryData(meQuery.queryKey, user);
}

export const useServer = () =>
  useQuery({
    queryKey: ["server"],
    staleTime: Number.POSITIVE_INFINITY,
    queryFn: () => answer(api.GET("/api/v1/server")),
  }).data;

/** The address that other devices can reach: on the host's own laptop, this page may be at 127.0.0.1. */
export const usePublicUrl = () => (useServer()?.public_url ?? location.origin).replace(/\/$/, "");
