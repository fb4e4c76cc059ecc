import { expect, test } from "vitest";
import { extended, isFull, pointAt } from "./strokes";

const dot = { ink: 0, points: [[10, 10]] };

test("a point off the pad is drawn on its edge", () => {
  expect(pointAt(-0.2, 1.7)).toEqual([0, 255]);
});

test("a tremble adds no point", () => {
  expect(extended([], dot, [12, 11]).points).toHaveLength(1);
  expect(extended([], dot, [20, 10]).points).toHaveLength(2);
});

test("a drawing never outgrows the server's limits", () => {
  const long = { ink: 0, points: Array.from({ length: 999 }, () => [0, 0]) };
  expect(isFull([long])).toBe(false);
  expect(extended([long], dot, [200, 200])).toBe(dot);
  expect(isFull([long, dot])).toBe(true);
  expect(isFull(Array.from({ length: 100 }, () => dot))).toBe(true);
});
