import { queryOptions } from "@tanstack/react-query";
import { answer, api, everyPage, queryClient } from "../api/client";
import type { Entry, Schemas, View } from "../api/types";

/** A table is read from a seat, by its id, or by a spectator, with its watch code. */
export type Source = { id: string } | { code: string };

/** A view with the log up to the same moment. They change together, so no result shows before its reveal. */
interface Snapshot {
  view: View;
  log: Entry[];
}

/** The path parameter of every route under `games/{id}`. */
export const at = ({ id }: { id: string }) => ({ params: { path: { id } } });

const readView = (source: Source): Promise<View> =>
  "id" in source
    ? answer(api.GET("/api/v1/games/{id}", at(source)))
    : answer(api.GET("/api/v1/watch/{code}", { params: { path: source } }));

const readLog = (source: Source, after: number) =>
  everyPage<Entry>((soFar) => {
    const query = { after: soFar.at(-1)?.number ?? after };
    return "id" in source
      ? answer(api.GET("/api/v1/games/{id}/log", { params: { path: source, query } }))
      : answer(api.GET("/api/v1/watch/{code}/log", { params: { path: source, query } }));
  });

const readChat = (source: Source) =>
  everyPage<Schemas["ChatMessageView"]>((soFar) => {
    const query = { after: soFar.at(-1)?.id ?? 0 };
    return "id" in source
      ? answer(api.GET("/api/v1/games/{id}/chat", { params: { path: source, query } }))
      : answer(api.GET("/api/v1/watch/{code}/chat", { params: { path: source, query } }));
  });

const readReactions = async (source: Source) =>
  "id" in source
    ? everyPage<Schemas["ReactionView"]>(({ length: offset }) =>
        answer(api.GET("/api/v1/games/{id}/reactions", { params: { path: source, query: { offset } } })),
      )
    : [];

/** The socket keeps these fresh, and a table that is opened again starts over. */
const LIVE = { staleTime: Number.POSITIVE_INFINITY, gcTime: 0 };

const known = (source: Source) => queryClient.getQueryData<Snapshot>(["table", source]);

/** Someone's words have been erased, so every copy of them here must go. */
function forgetTalk(source: Source): void {
  for (const part of ["chat", "reactions", "replay"]) queryClient.resetQueries({ queryKey: [part, source] });
}

async function catchUp(source: Source, view: View): Promise<Snapshot> {
  const before = known(source);
  // A card that is drawn on or removed changes in the entries that were read already.
  const unchanged = before?.view.erasures === view.erasures && before.view.cards_revision === view.cards_revision;
  const kept = unchanged ? before : undefined;
  const after = kept?.view.log_number ?? 0;
  const fresh = view.log_number > after ? await readLog(source, after) : [];
  const latest = known(source);
  if (latest && latest.view.version > view.version) return latest;
  if (latest && latest.view.erasures !== view.erasures) forgetTalk(source);
  return { view, log: [...(kept?.log ?? []), ...fresh.filter(({ number }) => number <= view.log_number)] };
}

export const tableQuery = (source: Source) =>
  queryOptions({ ...LIVE, queryKey: ["table", source], queryFn: async () => catchUp(source, await readView(source)) });

/** Shows a view that came over the socket or answered a request, unless a later one is on screen. */
export async function receive(source: Source, view: View): Promise<void> {
  const { queryKey } = tableQuery(source);
  try {
    queryClient.setQueryData(queryKey, await catchUp(source, view));
  } catch {
    await queryClient.invalidateQueries({ queryKey });
  }
}

type Message = Schemas["ChatMessageView"];

function withMessages(messages: Message[], more: Message[]): Message[] {
  const byId = new Map([...messages, ...more].map((message) => [message.id, message]));
  return [...byId.values()].sort((a, b) => a.id - b.id);
}

export const chatQuery = (source: Source | null) =>
  queryOptions({
    ...LIVE,
    queryKey: ["chat", source],
    // A message may come over the socket while the list is on its way.
    queryFn: async ({ queryKey }) =>
      withMessages(source ? await readChat(source) : [], queryClient.getQueryData(queryKey) ?? []),
  });

export function receiveMessage(source: Source, message: Message): void {
  queryClient.setQueryData(chatQuery(source).queryKey, (messages = []) => withMessages(messages, [message]));
}

export const reactionsQuery = (source: Source | null) =>
  queryOptions({ ...LIVE, queryKey: ["reactions", source], queryFn: () => (source ? readReactions(source) : []) });

export function receiveReaction(source: Source, reaction: Schemas["ReactionView"]): void {
  queryClient.setQueryData(reactionsQuery(source).queryKey, (reactions = []) => [...reactions, reaction]);
}

export const highlightsQuery = ({ watch_code: code, erasures }: View) =>
  queryOptions({
    queryKey: ["highlights", code, erasures],
    queryFn: async () =>
      (await answer(api.GET("/api/v1/watch/{code}/highlights", { params: { path: { code } } }))).results,
  });

/** A player reads a replay by the game's id, and anyone else by the code that the host shared. */
export const replayQuery = (source: Source) =>
  queryOptions({
    queryKey: ["replay", source],
    queryFn: () =>
      "id" in source
        ? answer(api.GET("/api/v1/games/{id}/replay", at(source)))
        : answer(api.GET("/api/v1/replays/{code}", { params: { path: source } })),
  });
