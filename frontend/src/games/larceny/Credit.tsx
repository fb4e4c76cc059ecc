import { Who } from "../../table";
import type { Signed } from "./wording";

/** Who wrote something, which may not be who has the seat now. */
export function Credit({ to: { seat, author }, size }: { to: Signed; size?: number }) {
  return seat !== null && <Who seat={seat} author={author ?? null} size={size} />;
}
