import { expect, test } from "vitest";
import type { Entry } from "../../api/types";
import type { Card, LarcenyEvent, LarcenyView, Play, Ruling, Verdict } from "./types";
import {
  creditOf,
  firstSentence,
  losersOf,
  myPlayIn,
  outcome,
  question,
  replyTo,
  tradesOf,
  unquotedPitch,
} from "./wording";

const card = (title: string, kind = "fix") => ({ id: title, title, kind }) as Card;
const play = (seat: number, more: Partial<Play> = {}) =>
  ({ id: `play ${seat}`, seat, cards: [card("Rope")], reply: "", ...more }) as Play;
const ruling = (plays: Play[], winners: number[], catches = [card("Dog")]) =>
  ({ plays, winners, catches, reason: "Neat." }) as Ruling;
const viewOf = (shape = {}) =>
  ({
    you: 0,
    phase: "judge",
    seats: ["Ada", "Bruno"].map((name, seat) => ({ seat, name })),
    authors: { 7: "Cy" },
    table: { shape: { layout: "contest", play: "each", aim: "best", ...shape } },
  }) as unknown as LarcenyView;

test.each([
  [{}, 1, "Who gets us past Dog?"],
  [{ aim: "worst" }, 1, "The worst way past Dog?"],
  [{ play: "one" }, 2, "Who gets us past both?"],
  [{ play: "one" }, 3, "Who gets us past all three?"],
  [{ play: "plan", aim: "worst" }, 2, "Which plan is the worst?"],
  [{ layout: "teams" }, 0, "Kept or stolen?"],
])("the shape %o with %i Catches asks its own question", (shape, catches, asked) => {
  expect(question(viewOf(shape), { catches: Array(catches).fill(card("Dog")), plays: [play(0), play(1)] })).toBe(asked);
});

test.each([
  ["It fell through", ruling([play(0)], [])],
  ["A split vote", ruling([play(0), play(1)], [0, 1])],
  ["Safe and sound", ruling([play(0, { cards: [card("Dog", "catch")] }), play(1)], [0], [])],
  ["Stolen", ruling([play(0, { cards: [card("Dog", "catch")] }), play(1)], [1], [])],
])("a ruling is headed %s when that is what happened", (headline, ruled) => {
  expect(outcome({ aim: "best" } as Verdict, ruled)).toBe(headline);
});

test("a play by a seat's earlier holder is credited to them, and its line is not for the viewer", () => {
  const [theirs, mine] = [play(0, { author: 7 }), play(0, { author: 8 })];
  expect([theirs, mine].map((one) => creditOf(viewOf(), one))).toEqual(["Cy", "You"]);
  expect([theirs, mine].map((one) => myPlayIn(viewOf(), ruling([one], [0])))).toEqual([undefined, mine]);
});

test("the Chief's reason is not said twice", () => {
  const ruled = ruling([play(0, { reply: "Neat." }), play(1, { reply: "Too short." })], [0]);
  expect(ruled.plays.map((one) => replyTo(ruled, one))).toEqual(["", "Too short."]);
});

test("losing plays that the Chief answered come first", () => {
  const ruled = ruling([play(0), play(1), play(2, { reply: "Too short." })], [0]);
  expect(losersOf(ruled).map(({ seat }) => seat)).toEqual([2, 1]);
});

test("a Pickpocket's victim is told who has which cards, for that round only", () => {
  const theft = { seat: 1, data: { type: "cards_changed_hands", giver: 0, cards: [card("Rope"), card("Cake")] } };
  const log = [theft, { data: { type: "round_began" } }, theft].map((entry, number) => ({ ...entry, number }));
  expect(tradesOf(viewOf(), log as Entry<LarcenyEvent>[])).toEqual([
    { number: 2, lost: true, text: "Bruno now has your cards: Rope and Cake." },
  ]);
});

test.each([
  ["That will do nicely.", " Next."],
  ["‘We knock twice. Then we run’ is a plan.", " I like it."],
  ["You said ‘It’s the dog’s day off. We walk in.’", " So we do."],
  ["You said “We knock twice. Then we run.”", " So we do."],
  ["", `${"On and ".repeat(40)}on.`],
])("a Chief's line leads with a whole sentence, and never half a quotation: %s", (lead, rest) => {
  expect(firstSentence(lead + rest)).toBe(lead);
});

test.each([
  ["‘I knock. It opens’ will do.", ""],
  ["You said ‘I knock. It opens.’", ""],
  ["‘I knock’ will do.", "I knock. It opens."],
  ["That will do.", "I knock. It opens."],
])("beside the line %j, the pitch is shown as %j", (line, shown) => {
  expect(unquotedPitch(play(0, { pitch: "I knock. It opens." }), "Neat.", line)).toBe(shown);
});
