import { expect, test } from "vitest";
import type { Entry, View } from "../api/types";
import type { GameModule, Scene } from "../games/contract";
import { beatMs, keepingUp, revealsOf } from "./pacing";

const scene = (more: Partial<Scene> = {}): Scene => ({
  beats: [{ say: "One.", ms: 600 }, { say: "Two." }],
  render: () => null,
  ...more,
});
const entry = (number: number, second: number) =>
  ({ number, at: new Date(second * 1000).toISOString(), names: [] }) as unknown as Entry;
const twoScenesEach = { scenes: () => [scene(), scene()] } as unknown as GameModule;
const reveals = (log: Entry[], after = 0) => revealsOf(twoScenesEach, { seats: [] } as unknown as View, log, after);

test("only entries after the last one watched are revealed, in order", () => {
  expect(reveals([entry(1, 0), entry(4, 0)], 1).map(({ key }) => key)).toEqual(["4.0", "4.1"]);
});

test("a scene never ends by itself for a player, however small or late it is", () => {
  expect(beatMs(scene({ passing: true }), 1, { hurried: true })).toBeNull();
  expect(beatMs(scene(), 0, { hurried: true })).toBe(600);
});

test("a TV lingers for as long as it takes to read, up to nine seconds", () => {
  expect(beatMs(scene(), 1, { unattended: true })).toBe(3280);
  expect(beatMs(scene({ beats: [{ say: "word ".repeat(500) }] }), 0, { unattended: true })).toBe(9000);
});

test("a TV that is behind hurries every beat", () => {
  expect(beatMs(scene(), 0, { unattended: true, hurried: true })).toBe(200);
});

test("a TV is never more than two moves behind", () => {
  const { pending, hurried } = keepingUp(reveals([1, 2, 3, 4, 5].map((number) => entry(number, number))));
  expect(pending.map(({ key }) => key)).toEqual(["4.0", "4.1", "5.0", "5.1"]);
  expect(hurried).toBe(true);
});

test("a TV shows all that one move sets off, at its own pace", () => {
  const { pending, hurried } = keepingUp(reveals([1, 2, 3, 4, 5].map((number) => entry(number, 7))));
  expect(pending).toHaveLength(10);
  expect(hurried).toBe(false);
});
