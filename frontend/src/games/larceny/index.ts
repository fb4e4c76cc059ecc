import type { Entry, Seat, View } from "../../api/types";
import { isSpoken } from "../../setup/spoken";
import type { Ending, GameModule, SeatInfo } from "../contract";
import { winnersOf } from "./awards";
import { sideOf, TEAMS } from "./cards";
import { logLine } from "./logLine";
import { Rules } from "./Rules";
import { scenes } from "./scenes";
import { FORMS, Table } from "./Table";
import type { LarcenyEvent, LarcenyTable, LarcenyView } from "./types";

const SPECIALISTS = ["pickpocket", "swindler", "supplier", "fence", "lookout", "scout", "scavenger"];

const NEWS = ["round_began", "detail_added", "heist_opened", "surprises_sprung", "case_argued", "specialist_hired"];

function subtitle({ variant, table: { round, rounds, target } }: LarcenyView): string {
  const progress = rounds && !target ? `Round ${round} of ${rounds}` : `Round ${round}`;
  return [rounds !== 1 && progress, variant.name, target && `first to ${target}`].filter(Boolean).join(" · ");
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

/** Two teams have one Chief throughout, who does not compete, and a Mark's team that wins has stolen nothing. */
function ending({ variant }: Pick<View, "variant">, log: Entry<LarcenyEvent>[]): Ending {
  if (variant.shape.layout !== "teams") return {};
  const chief = log.find(({ data }) => data.type === "round_began")?.seat;
  const sides = log.flatMap(({ data }) => (data.type === "verdict" ? data.rulings.flatMap(winnersOf) : []));
  const kept = sides.filter(({ cards }) => cards[0]?.kind === "catch").length;
  return {
    unranked: chief == null ? [] : [chief],
    ...(kept > sides.length - kept && { headline: "The Mark kept it safe" }),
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
  // At a spoken table, each play was introduced as it turned up.
  readOut: ({ data: { type } }, { options }) => NEWS.includes(type) || (type === "plays_shown" && !isSpoken(options)),
  ending,
  logHeading: ({ data }) => (data.type === "round_began" ? `Round ${data.round}` : null),
  logLine,
};

export default larceny;
