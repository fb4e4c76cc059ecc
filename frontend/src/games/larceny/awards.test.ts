import { expect, test } from "vitest";
import { bonusesOf, pointsFor } from "./awards";
import type { Award, Card, Play, Ruling, Verdict } from "./types";

const card = (id: string) => ({ id }) as Card;
const play = { seat: 1 } as Play;
const wonAgainst = (id: string) => ({ catches: [card(id)], plays: [play], winners: [0] }) as Ruling;
const award = (why: Award["why"], id: string, points = 1, seat = 1): Award => ({ seat, why, card: card(id), points });
const verdict = (rulings: Ruling[], awards: Award[]) => ({ rulings, awards }) as Verdict;

test("a contest shows the points that were awarded for it", () => {
  const ruling = wonAgainst("dog");
  expect(pointsFor(verdict([ruling], [award("round", "", 2)]), ruling, play)).toBe(2);
});

test("the Score for winning every Catch is a bonus", () => {
  const [dog, score] = [wonAgainst("dog"), award("score", "egg")];
  const swept = verdict([dog, wonAgainst("lock")], [award("catch", "dog"), award("catch", "lock"), score]);
  expect([pointsFor(swept, dog, play), bonusesOf(swept)]).toEqual([1, [score]]);
});

test("a teammate's share of the Score is no bonus, but what a loser pays is shown", () => {
  const paid = award("round", "", -1, 3);
  const awards = [award("score", "egg"), award("score", "egg", 1, 2), paid];
  expect(bonusesOf(verdict([wonAgainst("dog")], awards))).toEqual([paid]);
});
