import { storedValue } from "../lib/storage";
import { useTable } from "./context";

interface Draft<T> {
  scope: string | number;
  value: T;
}

export const draftsKey = (gameId: string) => `draft:${gameId}:`;

/**
 * A selection that survives a reload and other people's moves. It goes back to `initial` when `scope` changes, which is
 * `view.step` unless you give something that lasts longer, such as the round. What a player types goes in `useWords`.
 */
export function useDraft<T>(name: string, initial: T, scope?: string | number): [T, (value: T) => void] {
  const { view } = useTable();
  const store = storedValue<Draft<T> | null>(`${draftsKey(view.id)}${view.you}:${name}`, null);
  const draft = store.useValue();
  const current = scope ?? view.step;
  return [draft?.scope === current ? draft.value : initial, (value) => store.set({ scope: current, value })];
}
