import type { components } from "../../api/schema";
import type { View } from "../../api/types";
import { useTable } from "../../table";

type Schemas = components["schemas"];

export type Card = Schemas["Card"];
export type Play = Schemas["ShownPlay"];
export type Pile = Schemas["PlayPile"];
export type Modifier = Schemas["ShownModifier"];
export type RoundBegan = Schemas["RoundBegan"];
export type Verdict = Schemas["Verdict"];
export type Award = Schemas["Award"];
export type ObjectionRuled = Schemas["ObjectionRuled"];
export type Ruling = Schemas["PileRuling"];
export type HeistRuled = Schemas["HeistRuled"];
export type HeistEnded = Schemas["HeistEnded"];
export type CatchTwisted = Schemas["CatchTwisted"];
export type LarcenyTable = Schemas["LarcenyTable"];
export type LarcenyView = View<LarcenyTable>;

/** The events that these screens draw. The log shows any other by its text. */
export type LarcenyEvent = Schemas[
  | "RoundBegan"
  | "PlayedFaceDown"
  | "TookPlayBack"
  | "PlaysShown"
  | "MovedOn"
  | "CrewVoted"
  | "TookVoteBack"
  | "Verdict"
  | "ObjectionRuled"
  | "CardsChangedHands"
  | "CatchTwisted"
  | "HeistRuled"
  | "HeistEnded"];

export function useLarceny() {
  const { view, log, tv } = useTable<LarcenyTable, LarcenyEvent>();
  return { view, table: view.table, log, tv };
}
