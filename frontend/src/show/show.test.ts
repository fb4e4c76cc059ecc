import { expect, test } from "vitest";
import type { Entry } from "../api/types";
import { beatsShown } from "./place";
import { captionsOf, mannerOf, voiceFor } from "./voices";

const shown = (entry: number, scenes_left: number, beats: number) =>
  beatsShown({ entry, scenes_left, beats }, { entry: { number: 7 } as Entry, scenesLeft: 1 });

test("a phone shows nothing of a reveal that the TV has not reached", () => {
  expect([shown(6, 0, 3), shown(7, 2, 3), shown(7, 0, 0)]).toEqual([0, 0, 0]);
});

test("a phone shows as much as the TV, and is free once the TV has moved on", () => {
  expect([shown(7, 1, 3), shown(7, 0, 1), shown(8, 0, 0)]).toEqual([3, "all", "all"]);
});

test("only a voice that runs on the device is used, and none if there is none", () => {
  const remote = { localService: false, lang: "en-GB" };
  const local = { localService: true, lang: "en-US" };
  for (const voice of [0, 1, 2]) expect(voiceFor([remote, local], { voice, pitch: 1, rate: 1 })).toBe(local);
  expect(voiceFor([remote], mannerOf())).toBeUndefined();
});

test("every Chief has a manner of their own, even on a device with one voice", () => {
  const players = Array.from({ length: 10 }, (_, seat) => ({ seat, kind: "human" as const, avatar: "", name: "" }));
  const chiefs = ["domino-mask", "dynamite", "top-hat", "spectacles", "teapot", "steering-wheel"].map((avatar) => ({
    seat: 3,
    kind: "judge" as const,
    avatar,
    name: "",
  }));
  const manners = [undefined, ...players, ...chiefs].map(mannerOf).map(({ pitch, rate }) => `${pitch}/${rate}`);
  expect(new Set(manners).size).toBe(manners.length);
});

test.each(["One. Two!", "word ".repeat(120), "x".repeat(400), "好".repeat(400), "a\n\nb"])(
  "captions fit, and lose no letter (%#)",
  (text) => {
    const captions = captionsOf(text);
    expect(captions.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    expect(Math.max(...captions.map(({ length }) => length))).toBeLessThanOrEqual(150);
  },
);
