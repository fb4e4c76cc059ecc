import { expect, test } from "vitest";
import { iconsFor } from "./icons";

const NAMES = ["plastic-duck", "duckling", "duck", "rubber-boot", "the-end", "ladder"];

test("a whole word fits before the start of one, and a plain name before a long one", () => {
  expect(iconsFor("The Duck", NAMES)).toEqual(["duck", "plastic-duck", "duckling"]);
});

test("a plural finds its singular", () => {
  expect(iconsFor("Borrowed ladders", NAMES)).toEqual(["ladder"]);
});
