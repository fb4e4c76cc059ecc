import { listOf } from "../../lib/words";
import type { Card, LarcenyTable, Play } from "./types";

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

/** Whether these plays are plans of several Fixes, which are told as stories rather than shown as cards. */
export const arePlans = (plays: readonly Play[]) => plays.some((play) => play.cards.length > 1);

export const allPlays = ({ piles }: LarcenyTable) => piles.flatMap((pile) => pile.plays);

/** A seat's index in `TEAMS`, or -1. */
export const sideOf = ({ teams }: LarcenyTable, seat: number | null) =>
  teams.findIndex((team) => seat !== null && team.includes(seat));
