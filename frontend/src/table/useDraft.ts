import { useReducer } from "react";
import { recall, remember } from "../lib/storage";
import { useTable } from "./context";

interface Draft<T> {
  scope: string | number;
  value: T;
}

export const draftsKey = (gameId: string) => `draft:${gameId}:`;

const drafts = new Map<string, Draft<unknown> | undefined>();

/**
 * State that survives a reload and other people's moves: a selection, a half-typed pitch. It goes back to `initial`
 * when `scope` changes, which is `view.step` unless you give something that lasts longer, such as the round.
 */
export function useDraft<T>(name: string, initial: T, scope?: string | number): [T, (value: T) => void] {
  const { view } = useTable();
  const [, redraw] = useReducer((renders: number) => renders + 1, 0);
  const key = `${draftsKey(view.id)}${view.you}:${name}`;
  const current = scope ?? view.step;
  if (!drafts.has(key)) drafts.set(key, recall(key));
  const draft = drafts.get(key) as Draft<T> | undefined;
  const set = (value: T) => {
    drafts.set(key, { scope: current, value });
    remember(key, drafts.get(key));
    redraw();
  };
  return [draft?.scope === current ? draft.value : initial, set];
}
