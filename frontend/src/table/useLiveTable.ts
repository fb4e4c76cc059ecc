import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { isRefusal, queryClient } from "../api/client";
import { listen } from "../api/socket";
import type { Schemas } from "../api/types";
import { chatQuery, reactionsQuery, receive, receiveMessage, receiveReaction, type Source, tableQuery } from "./source";

const RETRY_MS = 3000;

/** A table that keeps itself up to date. `source` must keep its identity between renders. */
export function useLiveTable(source: Source) {
  const table = useQuery({
    ...tableQuery(source),
    refetchInterval: ({ state }) => state.error !== null && !isRefusal(state.error) && RETRY_MS,
  });
  const [online, setOnline] = useState<number[]>([]);
  const [dropped, setDropped] = useState(false);
  const admitted = table.data !== undefined && !isRefusal(table.error);
  useQuery({ ...reactionsQuery(source), enabled: admitted });

  useEffect(() => {
    if (!admitted) return;
    const reread = ({ queryKey }: { queryKey: readonly unknown[] }) =>
      queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false });
    const path = "id" in source ? `games/${source.id}` : `watch/${encodeURIComponent(source.code)}`;
    return listen<Schemas["TableMessage"]>(`${path}?presence=true`, {
      restsWhenHidden: true,
      onStatus(open) {
        setDropped(!open);
        // A socket greets with the view but not the talk. When it fails, only REST can say why.
        for (const query of open ? [chatQuery(source), reactionsQuery(source)] : [tableQuery(source)]) reread(query);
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
          case "gone":
            return reread(tableQuery(source));
          default:
            return message satisfies never;
        }
      },
    });
  }, [source, admitted]);

  return { table, online, dropped };
}
