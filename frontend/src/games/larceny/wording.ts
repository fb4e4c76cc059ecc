/** What the screens say of a round. It all follows from the mode's shape and the log. */
import type { Entry } from "../../api/types";
import { hash } from "../../lib/words";
import { nameOf, otherAuthor } from "../../table/context";
import { allOf, winnersOf } from "./awards";
import { TEAMS, titles } from "./cards";
import type { LarcenyEvent, LarcenyView, Pile, Play, Ruling, Verdict } from "./types";

const BY_PHASE: Record<string, string> = {
  twist: "One of these twists its Catch",
  spring_surprises: "The Chief has a surprise for you",
  improvise: "Time to improvise",
};
const PRAISE = ["Criminally good", "That will do nicely", "We are in", "A tidy job", "Against all advice"];
const SCORN = ["Magnificently bad", "A fine disaster", "Truly dreadful"];

const SENTENCE_END = /[.!?][’”"]*(?= |$)/g;
// A ’ before a letter is an apostrophe, and closes nothing.
const OPEN_QUOTE = /‘(?:[^’]|’\p{L})*$|“[^”]*$/u;
const [SHORTEST_LEAD, LONGEST_LEAD] = [12, 200];

/** The sentence that leads a Chief's line, with all of any quotation in it. Empty if it is too long to stand out. */
export function firstSentence(line: string): string {
  const leads = Array.from(line.matchAll(SENTENCE_END), (end) => line.slice(0, end.index + end[0].length));
  return (
    leads.find((lead) => lead.length > SHORTEST_LEAD && lead.length <= LONGEST_LEAD && !OPEN_QUOTE.test(lead)) ?? ""
  );
}

/** The headline over a face-up pile. */
export function question({ phase, table: { shape } }: LarcenyView, { catches, plays }: Pile): string {
  const asked = BY_PHASE[phase];
  if (asked) return asked;
  if (shape.layout === "teams") return "Kept or stolen?";
  if (shape.play === "plan") return plays.length > 1 ? `Which plan is the ${shape.aim}?` : "Does it come off?";
  const obstacle = catches.length > 1 ? allOf(catches.length) : titles(catches);
  return shape.aim === "worst" ? `The worst way past ${obstacle}?` : `Who gets us past ${obstacle}?`;
}

/** Two teams meet with no Catch between them: one side's card is the Catch. */
export const sideName = ({ catches }: Ruling, { cards }: Play) =>
  catches.length === 0 ? TEAMS[cards[0]?.kind === "catch" ? 0 : 1] : undefined;

/** The headline over a ruling. */
export function outcome({ aim }: Verdict, ruling: Ruling): string {
  const [winner, ...tied] = winnersOf(ruling);
  if (!winner) return "It fell through";
  if (tied.length > 0) return "A split vote";
  const side = sideName(ruling, winner);
  if (side) return side === TEAMS[0] ? "Safe and sound" : "Stolen";
  const lines = aim === "worst" ? SCORN : PRAISE;
  return lines[hash(winner.id) % lines.length] ?? "";
}

export interface Signed {
  seat: number | null;
  author?: number | null;
}

/** Who wrote something, which may not be who has the seat now. */
export const creditOf = (view: LarcenyView, { seat, author }: Signed) =>
  seat === null ? "" : (otherAuthor(view, { author: author ?? null }) ?? nameOf(view, seat));

/** The viewer's own play, and not one that they found in a seat that they took over. */
export const myPlayIn = (view: LarcenyView, { plays }: Ruling) =>
  plays.find(({ seat, author = null }) => seat !== null && seat === view.you && !otherAuthor(view, { author }));

/** The line for one play, unless it only repeats the ruling's reason. */
export const replyTo = ({ reason }: Ruling, { reply }: Play) => (reply === reason ? "" : reply);

/** A play's pitch, unless the Chief's own lines quote all of it. */
export function unquotedPitch({ pitch }: Play, ...lines: string[]): string {
  const quotations = [pitch, pitch.replace(/[.!?]+$/, "")].map((words) => `‘${words}’`);
  return lines.some((line) => quotations.some((quotation) => line.includes(quotation))) ? "" : pitch;
}

/** The plays that did not win. Those that were answered come first, since people wait for their line. */
export const losersOf = (ruling: Ruling) =>
  ruling.plays
    .filter((play) => !winnersOf(ruling).includes(play))
    .toSorted((one, other) => Number(Boolean(other.reply)) - Number(Boolean(one.reply)));

/** The cards that have come to the viewer or left them this round. */
export function tradesOf(view: LarcenyView, log: readonly Entry<LarcenyEvent>[]) {
  const round = log.slice(log.findLastIndex(({ data }) => data.type === "round_began") + 1);
  return round.flatMap(({ number, seat, data }) => {
    if (data.type !== "cards_changed_hands" || seat === null || data.cards.length === 0) return [];
    const [who, cards, lost] = [nameOf(view, seat), titles(data.cards), data.giver === view.you];
    const from = data.giver === null ? "" : ` from ${nameOf(view, data.giver)}`;
    const yours = data.cards.length === 1 ? "your card" : "your cards";
    return { number, lost, text: lost ? `${who} now has ${yours}: ${cards}.` : `${who} got ${cards}${from}.` };
  });
}
