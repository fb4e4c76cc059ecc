import { expect, test } from "vitest";
import { emsNeeded } from "./titleFit";

test("a title needs room for its longest word", () => {
  expect(emsNeeded("Neighbourhood Watch")).toBeCloseTo(6.52);
});

test("a line may end after a hyphen", () => {
  expect(emsNeeded("Neighbourhood-Watch")).toBeLessThan(emsNeeded("NeighbourhoodWatch"));
});

test("a long title of short words is set smaller too", () => {
  expect(emsNeeded("a cat ".repeat(23))).toBeGreaterThan(9);
});
