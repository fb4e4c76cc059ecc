import type { Entry } from "../api/types";
import { ActionBar, Button, Notice } from "../kit";
import { Stage } from "../kit/Stage";
import { duration, MINUTE, secondsUntil } from "../lib/time";
import { count } from "../lib/words";
import { useTable } from "./context";
import { LogLines } from "./Log";
import type { Reveal } from "./pacing";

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
  const { view, game } = useTable();
  const big = reveals.filter(({ scene }) => !scene.passing);
  // Whatever follows the first big reveal would give it away.
  const secretFrom = big[0]?.entry.number ?? Number.POSITIVE_INFINITY;
  const told = missed.filter((entry) => entry.number < secretFrom && game.logLine?.(entry, view) !== null);
  const away = missed[0] ? duration(-secondsUntil(missed[0].at)) : "a while";
  return (
    <Stage>
      <div className="page-column stack">
        <Notice icon="binoculars" title="Since you left">
          The table moved on {away} ago.{big.length > 0 && ` You missed ${count(big.length, "reveal")}.`}
        </Notice>
        {told.length > 0 && (
          <div className="sheet on-paper">
            <LogLines entries={told} />
          </div>
        )}
      </div>
      <ActionBar above={big.length > 0 && <Button onClick={onSkip}>Skip to now</Button>}>
        <Button variant="gold" arrow onClick={big.length > 0 ? onWatch : onSkip}>
          {big.length > 0 ? "Show what I missed" : "Back to the table"}
        </Button>
      </ActionBar>
    </Stage>
  );
}
