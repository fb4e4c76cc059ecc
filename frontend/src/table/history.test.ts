import { expect, test } from "vitest";
import type { Entry, View } from "../api/types";
import { viewAt, wasAway } from "./history";

const view = { you: 1, seats: ["Ada", "Cy"].map((name, seat) => ({ seat, name })) } as View;
const signed = (...names: string[]) => ({ names }) as Entry;
const moved = (number: number, seat: number, minutesAgo: number, timed_out = false) =>
  ({ number, seat, timed_out, at: new Date(Date.now() - minutesAgo * 60_000).toISOString() }) as Entry;

test("a latecomer is not credited with what the seat's earlier holder did", () => {
  const then = viewAt(view, signed("Ada", "Bo"));
  expect(then.seats.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
  expect(then.you).toBeNull();
  expect(viewAt(view, signed("Ada", "Cy")).you).toBe(1);
});

test("a player was away if a move that they have not seen is minutes old", () => {
  expect(wasAway([moved(5, 0, 10)], 4, 1)).toBe(true);
  expect(wasAway([moved(5, 0, 10)], 5, 1)).toBe(false);
  expect(wasAway([moved(5, 0, 1)], 4, 1)).toBe(false);
});

test("a player's own move is news to them only if the AI made it", () => {
  expect(wasAway([moved(5, 1, 10)], 4, 1)).toBe(false);
  expect(wasAway([moved(5, 1, 10, true)], 4, 1)).toBe(true);
});

test("a TV is never held up to be told what it missed", () => {
  expect(wasAway([moved(5, 0, 10)], 4, null)).toBe(false);
});
