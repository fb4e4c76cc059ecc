import type { Award, Play, Ruling, Verdict } from "./types";

export const winnersOf = ({ plays, winners }: Ruling) => winners.flatMap((place) => plays[place] ?? []);

function isFor({ rulings }: Verdict, { catches }: Ruling, play: Play, { seat, why, card }: Award) {
  return seat === play.seat && (rulings.length === 1 || (why === "catch" && card?.id === catches[0]?.id));
}

/** What a winning play earned in its own contest. */
export const pointsFor = (verdict: Verdict, ruling: Ruling, play: Play) =>
  verdict.awards.filter((award) => isFor(verdict, ruling, play, award)).reduce((sum, { points }) => sum + points, 0);

/** The awards that no single contest explains. A lone contest's Score is its prize, also for the winner's team. */
export const bonusesOf = (verdict: Verdict) =>
  verdict.awards.filter(
    (award) =>
      !(verdict.rulings.length === 1 && award.why === "score") &&
      !verdict.rulings.some((ruling) => winnersOf(ruling).some((play) => isFor(verdict, ruling, play, award))),
  );

export const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);

/** "both", or "all three". */
export const allOf = (catches: number) => (catches === 2 ? "both" : `all ${catches === 3 ? "three" : catches}`);

export function bonusLabel({ rulings }: Verdict, { why }: Award): string {
  if (why === "score") return `For ${allOf(rulings.length)} Catches`;
  return why === "modifier" ? "For the twist" : "This round";
}
