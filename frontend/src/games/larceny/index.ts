import type { Seat } from "../../api/types";
import type { GameModule, SeatInfo } from "../contract";
import { sideOf, TEAMS } from "./cards";
import { logLine } from "./logLine";
import { Rules } from "./Rules";
import { scenes } from "./scenes";
import { FORMS, Table } from "./Table";
import type { LarcenyEvent, LarcenyTable, LarcenyView } from "./types";

const SPECIALISTS = ["pickpocket", "swindler", "supplier", "fence", "lookout", "scout", "scavenger"];

function subtitle({ table: { round, rounds, target } }: LarcenyView): string {
  const progress = rounds && !target ? `Round ${round} of ${rounds}` : `Round ${round}`;
  return [rounds !== 1 && progress, target && `first to ${target}`].filter(Boolean).join(" · ");
}

function seatInfo({ table, waiting_on }: LarcenyView, { seat }: Seat): SeatInfo {
  if (seat === table.chief)
    return { group: "The Chief", role: "Chief", ...(waiting_on.includes(seat) && { status: "Deciding" }) };
  const team = TEAMS[sideOf(table, seat)];
  const done = table.played.includes(seat) || table.voted.includes(seat);
  return {
    group: team ?? "The Crew",
    role: team?.replace("The ", ""),
    done,
    ...(done && { status: table.voted.length > 0 ? "Voted" : "Played" }),
  };
}

const larceny: GameModule<LarcenyTable, LarcenyEvent> = {
  Table,
  Rules,
  actions: [
    ...Object.keys(FORMS),
    ...SPECIALISTS.flatMap((key) => ["", "_2", "_3"].map((copy) => `hire_${key}${copy}`)),
    ...["take_back", "add_detail", "pass", "ask_ai", "play_card", "argue", "came_off", "fell_through"],
    ...["open_heist", "step_up", "approve", "not_enough", "send_in", "rest_case", "object"],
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
