/** What a player has typed for their moves. Words are dropped only once they are sent, or by the player. */
import type { Filling } from "../api/types";

export interface Writing {
  text: string;
  /** The step at which it was last touched. */
  step: number;
  sent?: boolean;
}

/** By field. */
export type Writings = Record<string, Writing>;

/** Sent words stay for the rest of their step, in case the play is taken back. */
const isSpent = (writing: Writing, step: number) => Boolean(writing.sent) && writing.step !== step;

export function textOf(writings: Writings, field: string, step: number): string {
  const writing = writings[field];
  return writing && !isSpent(writing, step) ? writing.text : "";
}

export function written(writings: Writings, field: string, text: string, step: number): Writings {
  const all = Object.entries({ ...writings, [field]: { text, step } });
  return Object.fromEntries(all.filter(([, writing]) => writing.text !== "" && !isSpent(writing, step)));
}

/** After a move with this filling was accepted at `step`. */
export function afterMove(writings: Writings, filling: Filling, step: number): Writings {
  const said = Object.values(filling).flatMap((value) => (typeof value === "string" ? value.trim() : []));
  return Object.fromEntries(
    Object.entries(writings).map(([field, writing]) => [
      field,
      !writing.sent && said.includes(writing.text.trim()) ? { ...writing, step, sent: true } : writing,
    ]),
  );
}

/** Words that the game has left behind: never sent, from an earlier step, and in none of the `open` fields. */
export const stranded = (writings: Writings, open: readonly string[], step: number) =>
  Object.entries(writings).filter(
    ([field, writing]) => !writing.sent && writing.text.trim() !== "" && writing.step !== step && !open.includes(field),
  );
