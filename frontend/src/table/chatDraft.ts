import type { Schemas } from "../api/types";

type Message = Pick<Schemas["ChatMessageView"], "id" | "audience">;
export type Audience = Message["audience"];

/** A line of chat in the making. Its words and its audience are kept together, so neither outlasts the other. */
export interface ChatDraft {
  text: string;
  audience: Audience;
  /** The last message there was when the audience was settled. */
  after: number;
}

/**
 * Whom a line goes to. Typed words keep their audience, even if the team is gone: the server then refuses them. A new
 * line follows the team's talk, and goes back to everyone only by the player's choice.
 */
export function audienceOf(draft: ChatDraft, messages: readonly Message[], inTeam: boolean): Audience {
  if (draft.text !== "") return draft.audience;
  if (!inTeam) return "table";
  return messages.some(({ id, audience }) => id > draft.after && audience === "team") ? "team" : draft.audience;
}
