import { expect, test } from "vitest";
import { wrap } from "./wrap";

const sevenWide = (line: string) => [...line].length <= 7;

test("lines break between words", () => {
  expect(wrap("we walk\nin the door", sevenWide)).toEqual(["we walk", "in the", "door"]);
});

test("text with no spaces is broken between characters", () => {
  expect(wrap("🪿".repeat(9), sevenWide)).toEqual(["🪿".repeat(7), "🪿🪿"]);
});
