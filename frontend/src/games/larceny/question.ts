import { arePlans, titles } from "./cards";
import type { LarcenyView, Pile } from "./types";

/** The headline over a face-up pile. */
export function question({ mode, phase }: LarcenyView, { catches, plays }: Pile): string {
  if (phase === "twist") return "One of these twists its Catch";
  if (phase === "spring_surprises") return "The Chief has a surprise for you";
  if (phase === "improvise") return "Time to improvise";
  if (mode === "troubleshooters") return "Kept or stolen?";
  if (mode === "worst_laid_plans") return "Which plan is the worst?";
  if (arePlans(plays)) return plays.length > 1 ? "Which plan is the best?" : "Does it come off?";
  return catches.length > 1 ? "Who gets us past both?" : `Who gets us past ${titles(catches)}?`;
}
