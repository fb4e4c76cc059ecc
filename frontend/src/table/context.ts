import { createContext, use } from "react";
import type { Action, ChoiceField, Entry, Seat, TextField, View } from "../api/types";
import type { GameModule } from "../games/contract";
import { listOf } from "../lib/words";
import type { Source } from "./source";

export interface TableState<T = unknown, E = { type: string }> {
  view: View<T>;
  log: Entry<E>[];
  game: GameModule;
  /** Shown across a room: no controls, and no scrolling. */
  tv: boolean;
  /** Where updates come from. A replay has none. */
  source: Source | null;
  /** The seats whose people have the table open. */
  online: readonly number[];
}

export const TableContext = createContext<TableState | null>(null);

/** The table in view. A spectator has `view.you` null and no actions. */
export function useTable<T = unknown, E = { type: string }>(): TableState<T, E> {
  const table = use(TableContext);
  if (!table) throw new Error("useTable needs a table around it");
  // The frame loads a game's module by the view's ruleset, so the module knows which table it has.
  return table as TableState<T, E>;
}

export const findAction = (view: View, name: string) => view.actions.find((action) => action.name === name);

export const choiceField = (action: Action | undefined, name: string) =>
  action?.fields.find((field): field is ChoiceField => field.type === "choice" && field.name === name);

export const textField = (action: Action | undefined, name: string) =>
  action?.fields.find((field): field is TextField => field.type === "text" && field.name === name);

export function seatOf(view: View, seat: number): Seat {
  const found = view.seats.find((other) => other.seat === seat);
  if (!found) throw new Error(`No seat ${seat} at this table`);
  return found;
}

/** "You", or that seat's name. */
export const nameOf = (view: View, seat: number) => (seat === view.you ? "You" : seatOf(view, seat).name);

/** "you, Odile and Bruno" */
export const namesOf = (view: View, seats: readonly number[]) =>
  listOf(seats.map((seat) => (seat === view.you ? "you" : seatOf(view, seat).name)));

export const isHost = (view: View) => view.you === view.host;

export const isOver = ({ status }: Pick<View, "status">) => status === "finished" || status === "abandoned";

/** The seats that can score. */
export const playersOf = ({ seats }: Pick<View, "seats">) => seats.filter((seat) => seat.kind !== "judge");

export const peopleOf = ({ seats }: Pick<View, "seats">) => seats.filter((seat) => seat.kind === "human");

/** Who wrote a play, a Plan, a ballot or a remark, if that is not the seat's present holder. */
export const otherAuthor = ({ authors }: View, { author }: { author: number | null }): string | undefined =>
  author === null ? undefined : authors[author];

/** What points are called at this table, as one and many. */
export const pointsName = ({ game, view }: Pick<TableState, "game" | "view">) =>
  typeof game.points === "function" ? game.points(view) : game.points;
