import type { Settings } from "../api/types";

/** A table's settings, while someone chooses them. */
export type Draft = Required<
  Pick<Settings, "ruleset" | "mode" | "name" | "options" | "decks" | "turn_seconds" | "llm">
>;

export const MAX_NAME_LENGTH = 60;
