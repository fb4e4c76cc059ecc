import { expect, test } from "vitest";
import { audienceOf, type ChatDraft } from "./chatDraft";

const blank: ChatDraft = { text: "", audience: "table", after: 0 };
const teamLine = { id: 1, audience: "team" } as const;

test("a reply to a team line goes to the team, even if the Chief has spoken since", () => {
  expect(audienceOf(blank, [teamLine, { id: 2, audience: "table" }], true)).toBe("team");
});

test("a choice made after the team's last line stands", () => {
  expect(audienceOf({ ...blank, after: 1 }, [teamLine], true)).toBe("table");
});

test("typed words keep their audience whatever happens", () => {
  expect(audienceOf({ ...blank, text: "The plan is", audience: "team" }, [], false)).toBe("team");
  expect(audienceOf({ ...blank, text: "Good evening" }, [teamLine], true)).toBe("table");
});

test("someone with no team talks to the table", () => {
  expect(audienceOf({ ...blank, audience: "team" }, [teamLine], false)).toBe("table");
});
