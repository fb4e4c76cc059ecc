import type { Seat } from "../../api/types";
import type { GameModule, SeatInfo } from "../contract";
import { sideOf, TEAMS } from "./cards";
import { logLine } from "./logLine";
import { MODES } from "./modes";
import { Rules } from "./Rules";
import { scenes } from "./scenes";
import { FORMS, Table } from "./Table";
import type { LarcenyEvent, LarcenyTable, LarcenyView } from "./types";

const SPECIALISTS = ["pickpocket", "swindler", "supplier", "fence", "lookout", "scout", "scavenger"];

function subtitle({ mode, table: { round, rounds, target } }: LarcenyView): string {
  const progress = rounds ? `Round ${round} of ${rounds}` : `Round ${round}`;
  return [rounds !== 1 && progress, MODES[mode]?.[0], target && `first to ${target}`].filter(Boolean).join(" · ");
}

function seatInfo({ table, waiting_on }: LarcenyView, { seat }: Seat): SeatInfo {
  if (seat === table.chief)
    return { group: "The Chief", role: "Chief", ...(waiting_on.includes(seat) && { status: "Deciding" }) };
  const team = TEAMS[sideOf(table, seat)];
  const done = table.played.includes(seat);
  return { group: team ?? "The Crew", role: team?.replace("The ", ""), done, ...(done && { status: "Played" }) };
}

const larceny: GameModule<LarcenyTable, LarcenyEvent> = {
  Table,
  Rules,
  actions: [
    ...Object.keys(FORMS),
    ...SPECIALISTS.map((key) => `hire_${key}`),
    ...["take_back", "add_detail", "pass", "ask_ai", "play_card", "argue", "came_off", "fell_through"],
    ...["open_heist", "step_up", "approve", "not_enough"],
  ],
  layout: "rails",
  points: ["point", "points"],
  subtitle,
  seatInfo,
  target: ({ table }) => table.target,
  scenes,
  logHeading: ({ data }) => (data.type === "round_began" ? `Round ${data.round}` : null),
  logLine,
};

export default larceny;
