import { useManyWords } from "../../table";
import { useLarceny } from "./types";

/** What a player has typed this round about each of these cards, by its id. */
export function useCardWords(purpose: string, cards: readonly { id: string }[]) {
  const ids = cards.map(({ id }) => id);
  return useManyWords(ids, `${purpose}/${useLarceny().table.round}`);
}
