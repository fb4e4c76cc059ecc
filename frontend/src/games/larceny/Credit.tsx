import { nameOf, otherAuthor, Who } from "../../table";
import type { LarcenyView } from "./types";

interface Signed {
  seat: number | null;
  author?: number | null;
}

/** Who wrote something, which may not be who has the seat now. */
export const creditOf = (view: LarcenyView, { seat, author }: Signed) =>
  seat === null ? "" : (otherAuthor(view, { author: author ?? null }) ?? nameOf(view, seat));

export function Credit({ to: { seat, author }, size }: { to: Signed; size?: number }) {
  return seat !== null && <Who seat={seat} author={author ?? null} size={size} />;
}
