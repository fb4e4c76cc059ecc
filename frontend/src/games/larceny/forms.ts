/** From what a player has picked and typed to a move. Words are kept by the card that they are about, so they never
 * go out with another. */
import type { Action, Filling } from "../../api/types";

/** A card's id for each Catch, or null. */
export type Places = readonly (string | null)[];

/** A draft's places, without the cards that have left the hand since. */
export const stillHeld = (places: Places, hand: readonly { id: string }[]): Places =>
  places.map((id) => (hand.some((card) => card.id === id) ? id : null));

/** Where the next card goes. Nothing is replaced while a place is empty. */
export const litPlace = (places: Places, chosen: number) =>
  places[chosen] === null || !places.includes(null) ? chosen : places.indexOf(null);

/** After a tap on a card: one that is placed comes back, and any other goes to the lit place. */
export function afterTap(places: Places, chosen: number, id: string): { places: Places; chosen: number } {
  const placed = places.includes(id);
  const place = placed ? places.indexOf(id) : litPlace(places, chosen);
  return { places: places.with(place, placed ? null : id), chosen: place };
}

/** The action's text fields `<stem>_1`, `<stem>_2` and so on, each with the words about that pick. */
export const wordsFor = (action: Action, stem: string, picks: Places, words: Record<string, string>): Filling =>
  Object.fromEntries(
    picks
      .map((id, index) => [`${stem}_${index + 1}`, words[id ?? ""] ?? ""] as const)
      .filter(([name]) => action.fields.some((field) => field.name === name)),
  );

/** The choice fields `<stem>_1`, `<stem>_2` and so on. */
export const choicesFor = (stem: string, picks: Places): Filling =>
  Object.fromEntries(picks.map((id, index) => [`${stem}_${index + 1}`, id === null ? [] : [id]]));

export const emptyPlaces = (length: number): Places => Array(length).fill(null);
