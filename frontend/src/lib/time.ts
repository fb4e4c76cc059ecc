import { useEffect, useState } from "react";
import { count } from "./words";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86400;

let skewMs = 0;

/** Deadlines are the server's, and a device's clock may be minutes out. The `Date` header is good to a second or two. */
export function noteServerTime(header: string | null): void {
  const difference = Date.parse(header ?? "") - Date.now();
  if (!Number.isNaN(difference)) skewMs = Math.abs(difference) > 3000 ? difference : 0;
}

export const secondsUntil = (time: string) => (Date.parse(time) - Date.now() - skewMs) / 1000;

/** Counts down to zero, once a second. */
export function useSecondsLeft(deadline: string): number {
  const left = () => Math.max(0, Math.ceil(secondsUntil(deadline)));
  const [, setShown] = useState(left);
  useEffect(() => {
    const timer = setInterval(() => setShown(left()), 1000);
    return () => clearInterval(timer);
  });
  return left();
}

/** "1:12", "5 h", "2 d" */
export function countdown(seconds: number): string {
  if (seconds >= 2 * DAY) return `${Math.floor(seconds / DAY)} d`;
  if (seconds >= HOUR) return `${Math.floor(seconds / HOUR)} h`;
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/** "45 seconds", "20 minutes", "3 weeks" */
export function duration(seconds: number): string {
  if (seconds >= 14 * DAY) return count(Math.round(seconds / (7 * DAY)), "week");
  if (seconds >= DAY) return count(Math.round(seconds / DAY), "day");
  if (seconds >= 1.5 * HOUR || seconds === HOUR) return count(Math.round(seconds / HOUR), "hour");
  if (seconds >= 2 * MINUTE || seconds === MINUTE) return count(Math.round(seconds / MINUTE), "minute");
  return count(Math.round(seconds), "second");
}

export const shortDate = (time: string) =>
  new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });

export const deviceTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
