import type { Entry, Schemas, View } from "../../api/types";
import { useTable } from "../../table";

export type Con = Schemas["ConCard"];
export type Lying = Con | Schemas["CardBack"];
export type Place = Schemas["ConPlace"];
export type Plan = Schemas["ConPlan"];
export type Line = Schemas["NotebookLine"];
export type Sighting = Schemas["Sighting"];
export type ConTable = Schemas["HookLineSinkerTable"];
export type ConEvent = Schemas["HookLineSinkerEvent"];
export type ConView = View<ConTable>;
export type ConEntry = Entry<ConEvent>;

export const useCons = () => useTable<ConTable, ConEvent>();
