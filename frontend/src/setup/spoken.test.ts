import { expect, test } from "vitest";
import type { Option } from "../api/types";
import { onOffer, withSpoken } from "./spoken";

const pitches: Option = {
  key: "pitches",
  type: "choice",
  label: "",
  help: "",
  default: "typed",
  choices: ["typed", "spoken"],
};
const jurors: Option = { key: "jurors", type: "integer", label: "", help: "", default: null, when_spoken: [null, 0] };
const chief: Option = {
  key: "chief",
  type: "choice",
  label: "",
  help: "",
  default: "rotate",
  choices: ["rotate", "ai", "crew"],
  labels: ["Turns", "AI", "Votes"],
  when_spoken: ["rotate", "crew"],
};

test("pitching aloud sends the AI judges home, and keeps the other choices", () => {
  const options = [pitches, jurors, chief];
  expect(withSpoken({ chief: "ai", jurors: 2, rounds: 3 }, options, true)).toEqual({
    pitches: "spoken",
    chief: "rotate",
    jurors: null,
    rounds: 3,
  });
  expect(withSpoken({ chief: "crew" }, options, true).chief).toBe("crew");
});

test("a game with no pitches gets no such option", () => {
  expect(withSpoken({ rounds: 3 }, [], true)).toEqual({ rounds: 3 });
});

test("no AI judge or voter is offered at a spoken table", () => {
  expect(onOffer([jurors, chief], { pitches: "spoken" }).map(({ labels }) => labels)).toEqual([["Turns", "Votes"]]);
  expect(onOffer([jurors, chief], {})).toEqual([jurors, chief]);
});
