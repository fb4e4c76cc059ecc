import { expect, test } from "vitest";
import type { Building, ThievesTable, ThievesView } from "./types";
import { ahead, prize, stakes, writerOf } from "./words";

const gold = { gold_counts: true, gold_for_one_room: 2, gold_for_both_rooms: 3, stage: "second_room" } as ThievesTable;
const noGold = { ...gold, gold_counts: false };
const bank = { room: { title: "The Goose" }, loot: { title: "A Tiara" }, rule: "restriction" } as Building;
const emptied = { ...bank, loot: null };
const guarded = { ...bank, rule: "after_second_room", obstacle: "The Clerk" } as Building;

test("a prize names only what can be won", () => {
  expect(prize({ ...gold, stage: "first_room" }, bank)).toBe("2 Gold");
  expect(prize(gold, bank)).toBe("3 Gold and the Loot");
  expect(prize(gold, emptied)).toBe("3 Gold");
  expect(prize(noGold, bank)).toBe("the Loot");
  expect(prize(noGold, emptied)).toBe("");
});

test("the stakes of going on warn of an obstacle behind the Room", () => {
  expect(stakes(gold, bank)).toBe("Stop and keep 2 Gold, or go on. If you fail, you leave with nothing.");
  expect(stakes(gold, guarded)).toContain("The Clerk comes after this Room");
});

test("the stakes name no Gold where none counts", () => {
  expect(stakes(noGold, bank)).not.toContain("Gold");
});

test("a last obstacle is faced alone", () => {
  expect(ahead(guarded, "second_room")).toBe("The Goose");
  expect(ahead(guarded, "after_second_room")).toBe("The Clerk");
});

test("words are credited to who wrote them, not to the seat's new holder", () => {
  const view = { you: 0, seats: [{ seat: 0, name: "Cy" }], authors: { 7: "Bo" } } as unknown as ThievesView;
  expect(writerOf(view, { seat: 0, author: 7 })).toBe("Bo");
  expect(writerOf(view, { seat: 0, author: 8 })).toBe("You");
});
