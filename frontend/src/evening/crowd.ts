import type { Schemas } from "../api/types";
import { count, listOf } from "../lib/words";

const called = ({ label, name }: Schemas["CrowdFavourite"]) => (label && name ? `${label} (${name})` : label || name);

/** "Crowbar (Odile), with 12 of 20 votes" */
export function crowdChoice({ favourites, backers, voters }: Schemas["CrowdChoice"]): string {
  const each = favourites.length > 1 ? " each" : "";
  return `${listOf(favourites.map((one) => called(one) ?? ""))}, with ${backers} of ${count(voters, "vote")}${each}`;
}
