import { expect, test } from "vitest";
import type { Entry } from "../../api/types";
import { scenes } from "./scenes";
import type { Card, LarcenyEvent, LarcenyView, Play, Ruling } from "./types";

const card = (title: string) => ({ id: title, title, kind: "fix" }) as Card;
const play = (seat: number, title: string, reply = "") =>
  ({ id: title, seat, cards: [card(title)], pitch: `I use the ${title}.`, reply }) as Play;
const PLAYS = [play(0, "Rope", "Too short."), play(1, "Cake", "Tasty.")];
const ruling = (against: string, winners = [1]) =>
  ({ catches: [card(against)], plays: PLAYS, winners, reason: "Dogs like cake.", votes: [] }) as unknown as Ruling;
const won = (against: string, seat = 1, points = 1) => ({ seat, why: "catch", card: card(against), points });
const seats = ["Ada", "Bruno", "Cy"].map((name, seat) => ({ seat, name }));

const scenesOf = (data: object, you: number | null = null) =>
  scenes({ seat: 2, data } as Entry<LarcenyEvent>, { view: { you, seats, authors: {} } as LarcenyView });
const verdict = (rulings: Ruling[], awards: object[]) => ({ type: "verdict", round: 1, aim: "best", rulings, awards });
const endings = (data: object, you?: number) => scenesOf(data, you).map(({ beats }) => beats.at(-1)?.say);

test("three Catches are ruled on in turn, and a sweep ends with the Score", () => {
  const catches = ["Dog", "Lock", "Moat"];
  const awards = [...catches.map((against) => won(against)), { ...won("Egg"), why: "score" }];
  const rulings = catches.map((against) => ruling(against));
  expect(scenesOf(verdict(rulings, awards)).map(({ subtitle, next }) => [subtitle, next])).toEqual([
    ["Round 1 · verdict 1 of 3", "Next: Lock"],
    ["Round 1 · verdict 2 of 3", "Next: Moat"],
    ["Round 1 · verdict 3 of 3", undefined],
    ["Round 1 · bonus", undefined],
  ]);
});

test("every pitch is read out before the winner is named", () => {
  const said = scenesOf(verdict([ruling("Dog")], [won("Dog")]))[0]?.beats.map(({ say }) => say);
  expect(said?.slice(0, 4)).toEqual(["Rope. I use the Rope.", "Cake. I use the Cake.", "", "Approved: Cake."]);
});

test("a verdict ends with the points awarded, and the Chief's line for the viewer's own play", () => {
  const ruled = verdict([ruling("Dog")], [won("Dog", 1, 2)]);
  expect([0, 1, undefined].flatMap((you) => endings(ruled, you))).toEqual([
    "+2 for Bruno. Too short.",
    "+2 for You. Tasty.",
    "+2 for Bruno.",
  ]);
});

test("a tied vote names every winner", () => {
  expect(endings(verdict([ruling("Dog", [0, 1])], [won("Dog", 0), won("Dog")]))).toEqual(["+1 for Ada and Bruno."]);
});

test("an objection's ruling interrupts only the objector and those who watch", () => {
  const ruled = { type: "objection_ruled", play: PLAYS[0], points: 0, argument: "A lasso!", reason: "No." };
  expect([0, 1, null].map((you) => scenesOf(ruled, you).length)).toEqual([1, 0, 1]);
});
