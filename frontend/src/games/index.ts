import { skipToken, useQuery } from "@tanstack/react-query";
import type { GameModule } from "./contract";
import { plainGame } from "./plain";

const folders = import.meta.glob<GameModule>("./*/index.{ts,tsx}", { import: "default" });

function loadGame(ruleset: string): Promise<GameModule> | GameModule {
  const folder = `./${ruleset.replaceAll("_", "-")}/`;
  const [, load] = Object.entries(folders).find(([path]) => path.startsWith(folder)) ?? [];
  return load?.() ?? plainGame;
}

/** A game's screens, fetched when they are first needed. */
export const useGame = (ruleset: string | undefined) =>
  useQuery({
    queryKey: ["screens", ruleset],
    queryFn: ruleset === undefined ? skipToken : () => loadGame(ruleset),
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    throwOnError: true,
  }).data;
