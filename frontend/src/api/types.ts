/** Short names for the API's shapes. */
import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Seat = Schemas["SeatView"];
export type Action = Schemas["Action"];
export type ChoiceField = Schemas["ChoiceField"];
export type TextField = Schemas["TextField"];
export type Filling = Record<string, string | string[]>;
export type Settings = Schemas["GameSettings"];
export type Options = NonNullable<Settings["options"]>;
export type Summary = Schemas["GameSummary"];
export type Ruleset = Schemas["RulesetInfo"];
export type Mode = Schemas["ModeInfo"];
export type Option = Schemas["Option"];

/** The game as this viewer may see it. `T` is that game's own table. */
export type View<T = unknown> = Omit<Schemas["GameView"], "table" | "ruleset"> & { ruleset: string; table: T };

/** An entry of the turn log. `E` is the union of that game's events. */
export type Entry<E = { type: string }> = Omit<Schemas["LogEntryView"], "data"> & { data: E };
