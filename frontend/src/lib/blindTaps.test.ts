import { expect, test } from "vitest";
import { hitAnother, type Look, needsALook } from "./blindTaps";

const play: Look = { words: "Play", pressed: null, step: "4", x: 16, y: 560 };

test("a control that has just appeared needs a look, whoever caused it", () => {
  expect(needsALook(undefined, play, true)).toBe(true);
});

test("so does the same button under a new question", () => {
  expect(needsALook(play, { ...play, step: "5" }, true)).toBe(true);
});

test("new words, a new place or being picked need a look, unless the player brought them about elsewhere", () => {
  for (const changed of [
    { ...play, words: "Take it back" },
    { ...play, y: 500 },
    { ...play, pressed: "true" },
  ]) {
    expect(needsALook(play, changed, false)).toBe(true);
    expect(needsALook(play, changed, true)).toBe(false);
  }
});

test("a control that stays put can be tapped again at once", () => {
  expect(needsALook(play, { ...play, y: 564 }, false)).toBe(false);
});

test("a second tap on the same spot is refused if another control has come under it", () => {
  const [card, other] = [{}, {}];
  const first = { control: card, x: 100, y: 400 };
  expect(hitAnother(first, { control: other, x: 104, y: 396 })).toBe(true);
  expect(hitAnother(first, { control: card, x: 104, y: 396 })).toBe(false);
  expect(hitAnother(first, { control: other, x: 200, y: 400 })).toBe(false);
});
