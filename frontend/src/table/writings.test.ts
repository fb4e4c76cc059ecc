import { expect, test } from "vitest";
import { afterMove, stranded, textOf, written } from "./writings";

const typed = written({}, "pitch", "A ladder. ", 4);

test("unsent words outlast their step", () => {
  expect(textOf(typed, "pitch", 9)).toBe("A ladder. ");
});

test("sent words stay for a take-back, and are gone at the next step", () => {
  const sent = afterMove(typed, { pitch: "A ladder.", fixes: ["a"] }, 5);
  expect(textOf(sent, "pitch", 5)).toBe("A ladder. ");
  expect(textOf(sent, "pitch", 6)).toBe("");
  expect(stranded(sent, [], 6)).toEqual([]);
  expect(Object.keys(written(sent, "reason", "No.", 6))).toEqual(["reason"]);
});

test("a move that did not carry the words leaves them unsent", () => {
  expect(textOf(afterMove(typed, { reason: "Something else" }, 4), "pitch", 5)).toBe("A ladder. ");
});

test("words are handed back once the game has moved on and their field is gone", () => {
  expect(stranded(typed, [], 4)).toEqual([]);
  expect(stranded(typed, ["pitch"], 5)).toEqual([]);
  expect(stranded(typed, ["reason"], 5)).toEqual([["pitch", { text: "A ladder. ", step: 4 }]]);
});
