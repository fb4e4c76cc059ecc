import { expect, test } from "vitest";
import { mostWanted } from "./nextGame";

const game = (mode: string, votes: number[]) => ({ ruleset: "larceny", mode, name: mode, options: {}, votes });

test("most votes win, and the host's vote breaks only a tie", () => {
  const games = [game("none", []), game("one", [1]), game("hosts", [0]), game("two", [2, 3])];

  expect(mostWanted(games, 0).map(({ mode }) => mode)).toEqual(["two", "hosts", "one"]);
});
