import { forget } from "../lib/storage";
import { reloadAt } from "./navigation";
import { stopPush } from "./push";

/** Once the session has ended: the next person at this browser gets none of our notices or half-written pitches. */
export async function leaveThisBrowser(): Promise<void> {
  await stopPush();
  forget("draft:");
  reloadAt("/");
}
