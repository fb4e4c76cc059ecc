import { expect, test } from "vitest";
import { heistOpens, timeLeft } from "./clock";
import type { ConTable } from "./types";

const ofThree = (round: number, turns_left: number | null) =>
  ({ round, turns_left, heist_round: 3, active: 0, hands: [[], [], []] }) as unknown as ConTable;

test.each([
  [1, null, "on turn 3"],
  [2, null, "next turn"],
  [5, null, "next turn"],
  [1, 7, "on turn 3"],
  [3, 4, "next turn"],
  [3, 3, "too late"],
  [3, 1, "too late"],
])("on turn %s with %s left, a closed Heist says %s", (round, left, words) => {
  expect(heistOpens(ofThree(round, left))).toBe(words);
});

test("a player is told when the turn will not come round to them again", () => {
  expect(timeLeft(ofThree(3, 4), 0)).toBe("4 turns left");
  expect(timeLeft(ofThree(3, 3), 0)).toBe("Your last turn");
  expect(timeLeft(ofThree(3, 3), 1)).toBe("3 turns left");
  expect(timeLeft(ofThree(3, null), 0)).toBeNull();
});
