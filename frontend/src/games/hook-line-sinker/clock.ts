/** What the table says of the turns to come. */
import { count } from "../../lib/words";
import type { ConTable } from "./types";

/** Whether the active seat gets another `turns` turns before time runs out, unless a Swap buys more. */
const hasTime = ({ turns_left, hands }: ConTable, turns: number) =>
  turns_left === null || turns_left > turns * hands.length;

/** When the active seat may start a Heist that is closed now. */
export function heistOpens(table: ConTable): string {
  const wait = Math.max(1, table.heist_round - table.round);
  if (!hasTime(table, wait)) return "too late";
  return wait > 1 ? `on turn ${table.heist_round}` : "next turn";
}

/** Under the Gun's countdown, or null where there is none. */
export function timeLeft(table: ConTable, you: number | null): string | null {
  if (table.turns_left === null) return null;
  if (table.turns_left === 1) return "Last turn";
  return table.active === you && !hasTime(table, 1) ? "Your last turn" : `${count(table.turns_left, "turn")} left`;
}
