import { expect, test } from "vitest";
import type { Action } from "../api/types";
import { fillingOf, isComplete } from "./forms";

const options = ["a", "b", "c"].map((value) => ({ value, label: value }));
const action: Action = {
  name: "play",
  label: "Play",
  optional: false,
  fields: [
    { name: "fixes", type: "choice", label: "Fixes", min: 2, max: 2, options },
    { name: "pitch", type: "text", label: "Pitch", min: 1, max: 50 },
  ],
};

test("a filling keeps the order of picking, and drops what is no longer offered", () => {
  expect(fillingOf(action, { fixes: ["c", "stolen", "a"], other: "x" })).toEqual({ fixes: ["c", "a"], pitch: "" });
});

test("a form is complete once every field has its least, and spaces are not words", () => {
  expect(isComplete(action, { fixes: ["a", "b"], pitch: "Run." })).toBe(true);
  expect(isComplete(action, { fixes: ["a"], pitch: "Run." })).toBe(false);
  expect(isComplete(action, { fixes: ["a", "b"], pitch: "  " })).toBe(false);
});
