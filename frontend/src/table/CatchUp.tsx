import type { Entry } from "../api/types";
import { ActionBar, Button, Headline } from "../kit";
import { Stage } from "../kit/Stage";
import { duration, MINUTE, secondsUntil } from "../lib/time";
import { count } from "../lib/words";
import { LogLines } from "./Log";
import type { Reveal } from "./useReveals";

const AWAY_SECONDS = 3 * MINUTE;

/** What others did while this player was gone, or nothing if they were gone only a moment. */
export function missedEntries(log: Entry[], after: number, you: number | null): Entry[] {
  const missed = log.filter(({ number }) => number > after);
  const first = missed.find(({ seat, timed_out }) => seat !== null && (seat !== you || timed_out));
  return first && -secondsUntil(first.at) > AWAY_SECONDS ? missed : [];
}

interface CatchUpProps {
  missed: Entry[];
  reveals: Reveal[];
  onWatch: () => void;
  onSkip: () => void;
}

export function CatchUp({ missed, reveals, onWatch, onSkip }: CatchUpProps) {
  const big = reveals.filter(({ scene }) => !scene.passing);
  // Whatever follows the first big reveal would give it away.
  const told = missed.filter(({ number }) => number < (big[0]?.entry.number ?? Number.POSITIVE_INFINITY));
  return (
    <Stage>
      <div className="page-column stack">
        <div className="stack">
          <Headline>Since you left</Headline>
          <p className="quiet">
            {missed[0] &&
              `${count(missed.length, "thing")} happened in the last ${duration(-secondsUntil(missed[0].at))}.`}
          </p>
        </div>
        {told.length > 0 && (
          <div className="sheet on-paper">
            <LogLines entries={told} />
          </div>
        )}
        {big.length > 0 && <p>You missed {count(big.length, "reveal")}.</p>}
      </div>
      <ActionBar above={big.length > 0 && <Button onClick={onSkip}>Skip to now</Button>}>
        <Button variant="gold" arrow onClick={big.length > 0 ? onWatch : onSkip}>
          {big.length > 0 ? "Show what I missed" : "Back to the table"}
        </Button>
      </ActionBar>
    </Stage>
  );
}
