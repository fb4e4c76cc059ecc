import type { GameModule } from "./contract";

const folders = import.meta.glob<GameModule>("./*/index.{ts,tsx}", { import: "default" });

/** A game's screens, fetched when they are first needed. Null for a ruleset that has none. */
export async function loadGame(ruleset: string): Promise<GameModule | null> {
  const folder = `./${ruleset.replaceAll("_", "-")}/`;
  const [, load] = Object.entries(folders).find(([path]) => path.startsWith(folder)) ?? [];
  return load ? load() : null;
}
