import { expect, test } from "vitest";
import type { Mode, Option } from "../api/types";
import { carriedOver, playsTheSame, startingOptions, valueName, withoutSeats } from "./options";

const chief = (...choices: string[]) => ({ key: "chief", type: "choice", default: "rotating", choices }) as Option;
const hand = { key: "hand", type: "integer", default: 7 } as Option;
const first = { key: "first", type: "seat", default: null } as Option;
const voted = { options: [chief("rotating", "ai", "crew"), hand, first] } as Mode;
const unvoted = { options: [chief("rotating", "ai")] } as Mode;

test("a choice follows into another mode only if that mode offers it", () => {
  expect(carriedOver({ chief: "ai", hand: 4 }, voted, unvoted)).toEqual({ chief: "ai" });
  expect(carriedOver({ chief: "crew" }, voted, unvoted)).toEqual({});
});

test("seats are not taken to another table", () => {
  expect(withoutSeats({ hand: 4, first: 2 }, voted)).toEqual({ hand: 4 });
});

test("an option left out is the same as its default", () => {
  expect(playsTheSame(voted, { hand: 7, first: 1 }, {})).toBe(true);
  expect(playsTheSame(voted, { hand: 6 }, {})).toBe(false);
});

test("the AI waits at a new table wherever it can, and that makes no other variant", () => {
  const paced = { options: [{ key: "ai_waits", type: "boolean", default: false } as Option] } as Mode;
  expect([startingOptions(paced), startingOptions(voted)]).toEqual([{ ai_waits: true }, {}]);
  expect(playsTheSame(paced, startingOptions(paced), {})).toBe(true);
});

test("a choice is called by the server's words for it", () => {
  expect(valueName({ ...chief("rotating", "crew"), labels: ["In turn", "Everyone votes"] }, "crew")).toBe(
    "Everyone votes",
  );
  expect(valueName(chief("ai"), "ai")).toBe("AI");
});
