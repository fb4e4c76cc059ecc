import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { isRefusal, queryClient } from "../api/client";
import { listen } from "../api/socket";
import type { Schemas } from "../api/types";
import { hearTv } from "../show/place";
import { chatQuery, reactionsQuery, receive, receiveMessage, receiveReaction, type Source, tableQuery } from "./source";

const RETRY_MS = 3000;
/** A server process can die between its commit and its push, which leaves an open socket with nothing to say. */
const DOUBLE_CHECK_MS = 30_000;

/** A table that keeps itself up to date. `source` must keep its identity between renders. */
export function useLiveTable(source: Source) {
  const table = useQuery({
    ...tableQuery(source),
    refetchInterval: ({ state }) => {
      if (state.error) return !isRefusal(state.error) && RETRY_MS;
      return state.data?.view.status === "playing" && DOUBLE_CHECK_MS;
    },
  });
  const [online, setOnline] = useState<number[]>([]);
  const [dropped, setDropped] = useState(false);
  const admitted = table.data !== undefined && !isRefusal(table.error);
  useQuery({ ...reactionsQuery(source), enabled: admitted });

  useEffect(() => {
    if (!admitted) return;
    const rereadTable = () => queryClient.invalidateQueries(tableQuery(source), { cancelRefetch: false });
    async function rereadTalk() {
      for (const { queryKey } of [chatQuery(source), reactionsQuery(source)]) {
        // A read that began before the socket opened may have missed something.
        await queryClient.cancelQueries({ queryKey });
        queryClient.invalidateQueries({ queryKey });
      }
    }
    const path = "id" in source ? `games/${source.id}` : `watch/${encodeURIComponent(source.code)}`;
    return listen<Schemas["TableMessage"]>(`${path}?presence=true`, {
      restsWhenHidden: true,
      onStatus(open) {
        setDropped(!open);
        // A socket greets with the view but not the talk. When it fails, only REST can say why.
        if (open) rereadTalk();
        else rereadTable();
      },
      onMessage(message) {
        switch (message.type) {
          case "view":
            return receive(source, message.view);
          case "chat":
            return receiveMessage(source, message.message);
          case "reaction":
            return receiveReaction(source, message.reaction);
          case "presence":
            return setOnline(message.online);
          case "tv":
            return hearTv(message);
          case "gone":
            return rereadTable();
          default:
            return message satisfies never;
        }
      },
    });
  }, [source, admitted]);

  useEffect(() => () => hearTv(null), []);

  return { table, online, dropped };
}
