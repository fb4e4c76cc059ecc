import type { Mode } from "../api/types";
import { DAY, duration, HOUR, MINUTE } from "../lib/time";

export const CLOCKS = [null, 90, 3 * MINUTE, 4 * HOUR, DAY, 3 * DAY];

/** A step ends with its slowest player, who tends to use about half of a slow clock. */
const SHARE_OF_CLOCK_USED = 0.5;

/** About how long a game lasts: "30 minutes", "2 weeks". */
export function gameLength(mode: Mode, turnSeconds: number | null): string {
  const live = mode.minutes * MINUTE;
  if (turnSeconds === null || turnSeconds < HOUR) return duration(Math.min(live, mode.waits * (turnSeconds ?? live)));
  return duration(mode.waits * turnSeconds * SHARE_OF_CLOCK_USED);
}

export const clockName = (turnSeconds: number | null) =>
  turnSeconds === null ? "No clock" : `${duration(turnSeconds)} a move`;
