import { seatOf } from "../../table";
import type { GameModule } from "../contract";
import { told } from "./moves";
import { Finale } from "./Reveal";
import { Rules } from "./Rules";
import { scenes } from "./scenes";
import { Table } from "./Table";
import type { ConEvent, ConTable, ConView } from "./types";
import { ACTION_NAMES } from "./useTurn";

function subtitle(view: ConView): string {
  const { active, round, actions_left } = view.table;
  if (active !== view.you) return `${seatOf(view, active).name}’s turn ${round}`;
  return `Your turn ${round} · ${actions_left === 1 ? "one action" : "two actions"} left`;
}

const hookLineSinker: GameModule<ConTable, ConEvent> = {
  Table,
  Rules,
  Finale,
  actions: ACTION_NAMES,
  layout: "wide",
  points: ["point", "points"],
  subtitle,
  scenes,
  readOut: () => true,
  logLine: (entry, view) => (entry.data.type === "commons_slid" ? null : told(view, entry)),
  logHeading: ({ data }) => (data.type === "heist_started" ? "The Heist" : null),
};

export default hookLineSinker;
