import type { Schemas, View } from "../../api/types";
import { useTable } from "../../table";

export type Card = Schemas["Card"];
export type Plan = Schemas["ShownPlan"];
export type Building = Schemas["ShownBuilding"];
export type Ballot = Schemas["Ballot"];
export type Remark = Schemas["PlanRemark"];
export type VotesCounted = Schemas["VotesCounted"];
export type ThiefPaid = Schemas["ThiefPaid"];
export type StorytellerChosen = Schemas["StorytellerChosen"];
export type ThievesTable = Schemas["GentlemenThievesTable"];
export type ThievesView = View<ThievesTable>;

/** The events that these screens draw. The log shows any other by its text. */
export type ThievesEvent = Schemas[
  | "ThiefTurnBegan"
  | "MovedOn"
  | "VoteCalled"
  | "VoteCast"
  | "VoteTakenBack"
  | "VotesCounted"
  | "ThiefPaid"
  | "StorytellerChosen"];

export function useThieves() {
  const { view, log, tv, online } = useTable<ThievesTable, ThievesEvent>();
  return { view, table: view.table, log, tv, online };
}

/** The Buildings, with the viewer's own last: they can neither rob it nor vote for its owner. */
export function streetFor({ you, table: { street } }: ThievesView): Building[] {
  const split = (you ?? -1) + 1;
  return [...street.slice(split), ...street.slice(0, split)];
}
