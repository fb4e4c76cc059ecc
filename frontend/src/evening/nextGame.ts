import type { Schemas } from "../api/types";
import { billing } from "../games/catalogue";

export type NextGame = Schemas["NextGame"];

export const titleOf = ({ ruleset, name }: NextGame) => `${billing(ruleset).name}: ${name}`;

/** Those with a vote, most wanted first. A tie goes to the host's own choice, and then to the order of the list. */
export function mostWanted(games: NextGame[], host: number): NextGame[] {
  const weight = ({ votes }: NextGame) => 2 * votes.length + Number(votes.includes(host));
  return games.filter(({ votes }) => votes.length > 0).sort((a, b) => weight(b) - weight(a));
}
