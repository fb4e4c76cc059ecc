import { useLayoutEffect } from "react";
import type { View } from "../api/types";
import { storedValue } from "../lib/storage";
import { createStore } from "../lib/store";
import { useTable } from "./context";
import { textOf, type Writings, written } from "./writings";

export const writingsOf = ({ id, you }: View) => storedValue<Writings>(`draft:words:${id}:${you}`, {});

/** The fields that are on screen. */
export const openFields = createStore<string[]>([]);

/** As `useWords`, for a form with any number of text fields. The texts come by name, ready to be sent. */
export function useManyWords(
  names: readonly string[],
  scope: string | number = "",
): [Record<string, string>, (name: string, text: string) => void] {
  const { view } = useTable();
  const store = writingsOf(view);
  const writings = store.useValue();
  const fieldOf = (name: string) => `${name}@${scope}`;
  const fields = names.map(fieldOf).join("\n");
  useLayoutEffect(() => {
    openFields.set([...openFields.get(), fields]);
    return () => {
      const open = openFields.get();
      openFields.set(open.toSpliced(open.indexOf(fields), 1));
    };
  }, [fields]);
  return [
    Object.fromEntries(names.map((name) => [name, textOf(writings, fieldOf(name), view.step)])),
    (name, text) => store.set(written(store.get(), fieldOf(name), text, view.step)),
  ];
}

/**
 * What a player types for a move. It outlasts steps, reloads and closed sheets, until a move has carried it. `scope`
 * says what it is about, such as the round. If its field goes away first, the frame hands it back as "Not sent".
 */
export function useWords(name: string, scope?: string | number): [string, (text: string) => void] {
  const [texts, write] = useManyWords([name], scope);
  return [texts[name] ?? "", (text) => write(name, text)];
}
