import { Button } from "../../kit";
import { findAction, useMove } from "../../table";
import { useLarceny } from "./types";

/** Leaves a shared decision to the AI or to the other people. */
export function PassButton() {
  const { view } = useLarceny();
  const { play, pending } = useMove();
  const people = view.waiting_on.filter((seat) => view.seats[seat]?.kind === "human");
  const action = findAction(view, "ask_ai") ?? (people.length > 1 ? findAction(view, "pass") : undefined);
  return (
    action && (
      <Button disabled={pending} onClick={() => play(action.name)}>
        {action.label}
      </Button>
    )
  );
}
