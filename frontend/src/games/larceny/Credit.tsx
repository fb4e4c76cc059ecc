import { nameOf, Who } from "../../table";
import type { LarcenyView } from "./types";

export interface Signed {
  seat: number | null;
  author?: number | null;
}

/** Who wrote something, which may not be who has the seat now. */
export const creditOf = (view: LarcenyView, { seat }: Signed) => (seat === null ? "" : nameOf(view, seat));

export function Credit({ to, size }: { to: Signed; size?: number }) {
  return to.seat !== null && <Who seat={to.seat} size={size} />;
}
