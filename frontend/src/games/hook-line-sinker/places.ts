import { seatOf } from "../../table";
import type { ConEvent, ConView, Line, Place } from "./types";

/** A place as the forms offer it: "commons:2", or "hand:0:3" for the third card of seat 0. */
export const spotOf = ({ zone, seat, position }: Place) =>
  seat === null ? `${zone}:${position}` : `${zone}:${seat}:${position}`;

export const handSpot = (seat: number) => `hand:${seat}`;

export const whose = (view: ConView, seat: number) => (seat === view.you ? "Your" : `${seatOf(view, seat).name}’s`);

/** "Commons 2", "Your 1", "Odile’s 3", "Odile’s hand". */
export function spotName(view: ConView, spot: string): string {
  const [zone, first, position] = spot.split(":");
  if (zone === "hand") return `${whose(view, Number(first))} ${position ?? "hand"}`;
  return `${zone === "deck" ? "Deck" : "Commons"} ${first}`;
}

/** Where a note's card may be: "Your 2", "Odile’s hand", "Commons 1, or Odile’s 2 or 3". */
export function whereabouts(view: ConView, places: readonly Place[]): string {
  const groups = new Map<string, number[]>();
  for (const { zone, seat, position } of places) {
    const name = seat === null ? (zone === "deck" ? "Deck" : "Commons") : whose(view, seat);
    groups.set(name, [...(groups.get(name) ?? []), position]);
  }
  const inOneHand = places.length === 3 && groups.size === 1 && places[0]?.zone === "hand";
  return [...groups]
    .map(([name, positions]) => `${name} ${inOneHand ? "hand" : positions.sort((a, b) => a - b).join(" or ")}`)
    .join(", or ");
}

/** The notes that are certain, by spot. */
export const knownCards = (notebook: readonly Line[] | null) =>
  new Map(notebook?.flatMap(({ card, places: [only, other] }) => (only && !other ? [[spotOf(only), card]] : [])));

/** The cards that are somewhere in this seat's hand. */
export const knownInHand = (notebook: readonly Line[], seat: number) =>
  notebook.filter(({ places }) => places.every((place) => place.seat === seat));

/** What a Peek or a Swap touched. */
export function touchedBy(event: ConEvent): string[] {
  switch (event.type) {
    case "commons_peeked":
      return [spotOf({ zone: "commons", seat: null, position: event.position })];
    case "hand_peeked":
      return [handSpot(event.holder)];
    case "cons_swapped":
      return event.places.map(spotOf);
    default:
      return [];
  }
}
