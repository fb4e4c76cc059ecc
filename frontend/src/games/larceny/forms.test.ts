import { expect, test } from "vitest";
import type { Action } from "../../api/types";
import { afterTap, choicesFor, emptyPlaces, litPlace, stillHeld, wordsFor } from "./forms";

const asking = (...names: string[]) => ({ fields: names.map((name) => ({ name })) }) as Action;
const tapping = (length: number, ...ids: string[]) =>
  ids.reduce(({ places, chosen }, id) => afterTap(places, chosen, id), { places: emptyPlaces(length), chosen: 0 });

test.each([1, 2, 3])("taps fill %i Catches in order", (length) => {
  const ids = ["rope", "cake", "swan"].slice(0, length);
  expect(tapping(length, ...ids).places).toEqual(ids);
});

test("a Fix that is tapped again comes back, and the next takes its place", () => {
  expect(tapping(3, "rope", "cake", "rope", "swan").places).toEqual(["swan", "cake", null]);
});

test("once every Catch has a Fix, another replaces the last one placed", () => {
  expect(tapping(2, "rope", "cake", "swan").places).toEqual(["rope", "swan"]);
});

test("a player may begin with any Catch", () => {
  const { places, chosen } = afterTap(emptyPlaces(3), 2, "rope");
  expect([places, litPlace(places, chosen)]).toEqual([[null, null, "rope"], 0]);
});

test("after a Pickpocket takes a placed Fix, the next tap fills the gap and has no pitch", () => {
  const draft = tapping(2, "rope", "cake");
  const { places } = afterTap(stillHeld(draft.places, [{ id: "cake" }, { id: "swan" }]), draft.chosen, "swan");
  expect(places).toEqual(["swan", "cake"]);
  expect(wordsFor(asking("pitch_1", "pitch_2"), "pitch", places, { rope: "Climb.", cake: "Bribe." })).toEqual({
    pitch_1: "",
    pitch_2: "Bribe.",
  });
});

test("a changed vote does not go out with its old reason", () => {
  expect(choicesFor("winner", ["cake"])).toEqual({ winner_1: ["cake"] });
  expect(wordsFor(asking("reason_1"), "reason", ["cake"], { rope: "So long." })).toEqual({ reason_1: "" });
});

test("no pitch is sent where pitches are off", () => {
  expect(wordsFor(asking("fixes"), "pitch", ["rope"], { rope: "Climb." })).toEqual({});
});
