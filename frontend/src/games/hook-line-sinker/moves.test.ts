import { expect, test } from "vitest";
import { lastMoves, told, unwatched } from "./moves";
import type { ConEntry, ConView } from "./types";

const view = { you: 0, seats: ["Ada", "Bo", "Cy"].map((name, seat) => ({ seat, name })) } as ConView;
const TYPES = { peek: "hand_peeked", swap: "cons_swapped", heist: "heist_started", flip: "commons_flipped" };
const logOf = (...moves: [seat: number, action: keyof typeof TYPES, timed_out?: boolean][]) =>
  moves.map(
    ([seat, action, timed_out = false], index) =>
      ({ number: index + 1, seat, action, timed_out, data: { type: TYPES[action] } }) as ConEntry,
  );
const numbers = (entries: ConEntry[]) => entries.map(({ number }) => number);
const beforeTheEnd = (log: ConEntry[]) => numbers(lastMoves(view, log, log.at(-1) as ConEntry));

test("every rival's move is shown, however many one view brings", () => {
  const log = logOf([0, "swap"], [1, "flip"], [1, "peek"], [1, "swap"], [2, "swap"]);
  expect(numbers(unwatched(view, log, 0))).toEqual([3, 4, 5]);
  expect(numbers(unwatched(view, log, 4))).toEqual([5]);
});

test("a move that the AI made for the viewer is shown to them", () => {
  expect(numbers(unwatched(view, logOf([0, "swap"], [0, "swap", true]), 0))).toEqual([2]);
});

test("a screen that fell far behind shows only the last time round the table", () => {
  const log = logOf(...Array.from({ length: 9 }, (): [number, "swap"] => [1, "swap"]));
  expect(numbers(unwatched(view, log, 0))).toEqual([4, 5, 6, 7, 8, 9]);
});

test("a rival's Heist is led into by the viewer's last Peek and every move since", () => {
  expect(beforeTheEnd(logOf([2, "swap"], [0, "peek"], [0, "peek"], [1, "swap"], [2, "heist"]))).toEqual([3, 4]);
  expect(beforeTheEnd(logOf([0, "peek"], [0, "swap"], [1, "heist"]))).toEqual([]);
});

test("whoever starts the Heist is told nothing twice", () => {
  expect(beforeTheEnd(logOf([0, "peek"], [1, "swap"], [0, "heist"]))).toEqual([]);
});

test("a Swap of the viewer's card says so", () => {
  const places = [
    { zone: "hand", seat: 0, position: 2 },
    { zone: "commons", seat: null, position: 1 },
  ];
  const entry = { seat: 1, data: { type: "cons_swapped", places, shuffled: false } } as ConEntry;
  expect(told(view, entry)).toBe("Bo swapped your card 2 with Commons 1.");
});
