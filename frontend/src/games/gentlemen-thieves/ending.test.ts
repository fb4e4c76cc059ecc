import { expect, test } from "vitest";
import type { Entry, View } from "../../api/types";
import { ending } from "./ending";
import type { ThievesEvent } from "./types";

const seats = ["Ada", "Bo", "Cy"].map((name, seat) => ({ seat, name, points: 9 - seat }));
const table = (gold_counts: boolean) => ({ you: 0, seats, variant: { shape: { gold_counts } } }) as unknown as View;
const entry = (seat: number | null, data: object) => ({ seat, data }) as Entry<ThievesEvent>;
const counted = (seat: number, passed: boolean) => entry(seat, { type: "votes_counted", passed });

test("Gold ranks the podium where it counts", () => {
  expect(ending(table(true), [counted(1, true)])).toEqual({});
});

test("the storyteller vote ranks the podium, whoever has the Gold", () => {
  const ballots = ["2", "2", "1"].map((choice, seat) => ({ seat, choice }));
  const vote = entry(null, { type: "storyteller_chosen", ballots, winners: [2] });
  const { headline, tally } = ending(table(false), [counted(0, true), vote]);
  expect(headline).toBe("Cy told it best");
  expect([0, 1, 2].map((seat) => tally?.of(seat))).toEqual([0, 1, 2]);
});

test("a Storyteller game that ends early is ranked by Plans passed", () => {
  const { tally } = ending(table(false), [counted(0, false), counted(1, true), counted(1, true), counted(2, true)]);
  expect([0, 1, 2].map((seat) => tally?.of(seat))).toEqual([0, 2, 1]);
});
