import { expect, test } from "vitest";
import type { View } from "../api/types";
import type { Ending } from "../games/contract";
import { outcome, ranking } from "./ranking";

const ended = (points: number[], winners: number[]) =>
  ({ you: 1, winners, seats: points.map((total, seat) => ({ seat, name: "ABCD"[seat], points: total })) }) as View;
const places = (view: View, ending: Ending = {}) =>
  ranking(view, ["point", "points"], ending).map(({ seat, place, total }) => `${place} ${seat.name} ${total}`);

test("equals share a place", () => {
  expect(places(ended([1, 3, 1], [1]))).toEqual(["1 B 3 points", "2 A 1 point", "2 C 1 point"]);
});

test("with no winner, nobody stands on the top step", () => {
  expect(places(ended([0, 0], []))).toEqual(["2 A 0 points", "2 B 0 points"]);
  expect(outcome(ended([0, 0], []), {})).toBe("Nobody gets away");
});

test("a seat that was not competing is not ranked", () => {
  expect(places(ended([0, 4, 2], [1]), { unranked: [0] })).toEqual(["1 B 4 points", "2 C 2 points"]);
});

test("a game may rank by something other than points", () => {
  const tally = { of: (seat: number) => seat, unit: ["vote", "votes"] as const };
  expect(places(ended([9, 5, 0], [2]), { tally })).toEqual(["1 C 2 votes", "2 B 1 vote", "3 A 0 votes"]);
});

test("the headline names the viewer first, unless the game has its own", () => {
  expect(outcome(ended([2, 2], [0, 1]), {})).toBe("You and A got away with it");
  expect(outcome(ended([2, 2], [0]), { headline: "Safe and sound" })).toBe("Safe and sound");
});
