import { allOf } from "./awards";
import { titles } from "./cards";
import type { LarcenyView, Pile } from "./types";

const BY_PHASE: Record<string, string> = {
  twist: "One of these twists its Catch",
  spring_surprises: "The Chief has a surprise for you",
  improvise: "Time to improvise",
};

/** The headline over a face-up pile. */
export function question({ phase, table: { shape } }: LarcenyView, { catches, plays }: Pile): string {
  const asked = BY_PHASE[phase];
  if (asked) return asked;
  if (shape.layout === "teams") return "Kept or stolen?";
  if (shape.play === "plan") return plays.length > 1 ? `Which plan is the ${shape.aim}?` : "Does it come off?";
  const obstacle = catches.length > 1 ? allOf(catches.length) : titles(catches);
  return shape.aim === "worst" ? `The worst way past ${obstacle}?` : `Who gets us past ${obstacle}?`;
}
