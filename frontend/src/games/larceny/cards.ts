import { listOf } from "../../lib/words";
import type { Card } from "./types";

export const STAGES = ["Gather Intel", "Get In", "Get the Score", "Get Out"];
export const TEAMS = ["The Mark", "The Crew"];

/** A card's props for the kit. A Specialist is a Fix with its own colour. */
export const face = (card: Card) => ({
  card,
  kinds: card.kind === "fix" && /^hire an? /i.test(card.title) ? ["specialist"] : undefined,
});

export const titles = (cards: readonly Card[]) => listOf(cards.map((card) => card.title));

/** The cards with these ids, in that order. A draft may name a card that a Pickpocket has since taken. */
export const among = (cards: readonly Card[], ids: readonly (string | null)[]) =>
  ids.flatMap((id) => cards.filter((card) => card.id === id));
