import { useState } from "react";
import type { Entry } from "../api/types";
import { ActionBar, Button, Notice } from "../kit";
import { Stage } from "../kit/Stage";
import { useVisible } from "../lib/media";
import { duration, secondsUntil } from "../lib/time";
import { count } from "../lib/words";
import { useTable } from "./context";
import { wasAway } from "./history";
import { LogLines, lineOf } from "./Log";
import type { Reveal } from "./pacing";

/** The entries that a player missed, whether the page was closed or the phone asleep, and a way to dismiss them. */
export function useMissed(arrivedAt: number): [Entry[], () => void] {
  const { view, log } = useTable();
  const visible = useVisible();
  const [known, setKnown] = useState(arrivedAt);
  const away = wasAway(log, known, view.you);
  if (visible && !away && known < view.log_number) setKnown(view.log_number);
  return [away ? log.filter(({ number }) => number > known) : [], () => setKnown(view.log_number)];
}

interface CatchUpProps {
  missed: Entry[];
  reveals: Reveal[];
  onWatch: () => void;
  onSkip: () => void;
}

export function CatchUp({ missed, reveals, onWatch, onSkip }: CatchUpProps) {
  const table = useTable();
  const big = reveals.filter(({ scene }) => !scene.passing);
  // Whatever follows the first big reveal would give it away.
  const secretFrom = big[0]?.entry.number ?? Number.POSITIVE_INFINITY;
  const told = missed.filter((entry) => entry.number < secretFrom && lineOf(table, entry) !== null);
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
