import { nameOf, Who } from "../../table";
import { type LarcenyView, useLarceny } from "./types";

export interface Signed {
  seat: number | null;
  author?: number | null;
}

const formerName = ({ authors }: LarcenyView, { author }: Signed) => (author == null ? undefined : authors[author]);

/** Who wrote something, which may not be who has the seat now. */
export const creditOf = (view: LarcenyView, signed: Signed) =>
  formerName(view, signed) ?? (signed.seat === null ? "" : nameOf(view, signed.seat));

export function Credit({ to, size }: { to: Signed; size?: number }) {
  const former = formerName(useLarceny().view, to);
  if (former) return <bdi className="name">{former}</bdi>;
  return to.seat !== null && <Who seat={to.seat} size={size} />;
}
