import type { Seat } from "../../api/types";
import type { GameModule, SeatInfo } from "../contract";
import { ending, goldCounts } from "./ending";
import { Rules } from "./Rules";
import { logLine, Story } from "./Story";
import { scenes } from "./scenes";
import { Table } from "./Table";
import type { ThievesEvent, ThievesTable, ThievesView } from "./types";

const NEWS = ["thief_turn_began", "plan_told", "plan_amended", "blanks_written", "remark_made", "room_revealed"];

function subtitle({ table, phase, variant }: ThievesView): string {
  if (phase === "storyteller_vote") return "The storyteller vote";
  return `${table.gold_counts ? "" : `${variant.name} · `}Round ${table.round} of ${table.rounds}`;
}

function seatInfo({ table }: ThievesView, { seat, kind }: Seat): SeatInfo {
  const done = table.voted.includes(seat);
  const roles = { Thief: seat === table.thief, Defender: seat === table.defender, Juror: kind === "judge" };
  const role = Object.entries(roles).find(([, holds]) => holds)?.[0];
  return { role, done, ...(done && { status: "Voted" }) };
}

const gentlemenThieves: GameModule<ThievesTable, ThievesEvent> = {
  Table,
  Rules,
  actions: [
    ...["break_in", "go_on", "stop", "face_obstacle", "take_from_pool", "amend", "call_vote", "write_gear"],
    ...["vote", "take_back", "comment", "clarify", "pick_room", "write_room"],
  ],
  layout: "wide",
  points: (view) => (goldCounts(view) ? ["Gold", "Gold"] : null),
  ending,
  subtitle,
  seatInfo,
  scenes,
  readOut: ({ data }) => NEWS.includes(data.type),
  logHeading: ({ data, text }) => (data.type === "thief_turn_began" ? text.replace(/\.$/, "") : null),
  logLine,
  delegation: "Pick my next Room",
  Finale: Story,
};

export default gentlemenThieves;
