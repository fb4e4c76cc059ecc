import clsx from "clsx";
import { useState } from "react";
import { ActionBar, Button, Dialog } from "../../kit";
import { listOf } from "../../lib/words";
import { useMove, viewAt } from "../../table";
import { Board } from "./Board";
import { Hint, learn, useLesson } from "./Hint";
import { isMove, told } from "./moves";
import { Notebook } from "./Notebook";
import { Peeked } from "./Peeked";
import { touchedBy } from "./places";
import { TurnBar } from "./TurnBar";
import { type ConEntry, type ConView, type Sighting, useCons } from "./types";
import { usePlayback } from "./usePlayback";
import { useTurn } from "./useTurn";
import "./Table.css";

const RECENT_MOVES = 6;

function PeekDialog({
  view,
  sightings,
  onClose,
}: {
  view: ConView;
  sightings: readonly Sighting[];
  onClose: () => void;
}) {
  return (
    <Dialog
      title="Your Peek"
      dark
      onClose={onClose}
      footer={
        <Button variant="gold" onClick={onClose}>
          Put it back
        </Button>
      }
    >
      <Peeked view={view} sightings={sightings} />
      <p className="quiet">
        Only you saw {listOf(sightings.map(({ card }) => card.title))}.{" "}
        {view.table.notebook ? "Your notebook keeps track." : "You can look again until your next move."}
      </p>
    </Dialog>
  );
}

function RecentMoves({ view, moves }: { view: ConView; moves: readonly ConEntry[] }) {
  return (
    <section className="hls-recent" aria-label="Latest moves">
      <h2 className="label">Latest moves</h2>
      {moves.length === 0 && <p className="quiet">Nobody has moved yet.</p>}
      <ol>
        {moves.map((entry) => (
          <li key={entry.number}>{told(viewAt(view, entry), entry)}</li>
        ))}
      </ol>
    </section>
  );
}

export function Table() {
  const { view: live, log, tv } = useCons();
  const { play, pending } = useMove();
  const [looking, setLooking] = useState(false);
  const { peeked } = live.table;
  const { view, behind, move, skip } = usePlayback(live, log, pending || (looking && peeked !== null));
  const turn = useTurn(live);
  const lesson = useLesson(live, turn);
  const acting = !behind && live.actions.length > 0;

  async function confirm() {
    if (!turn.move || !(await play(turn.move.action, turn.move.fields))) return;
    learn("goal", turn.intent);
    setLooking(turn.intent === "peek");
  }

  const moves = log
    .filter((entry) => entry.number <= view.log_number && isMove(entry))
    .slice(-RECENT_MOVES)
    .reverse();
  return (
    <div className={clsx("hls", tv && "hls-tv", view.you === null && "hls-watching")}>
      <Board
        view={view}
        marked={move ? touchedBy(move.data) : acting ? turn.picks : []}
        turn={acting ? turn : undefined}
        moment={move ? `move ${move.number}` : `step ${view.step}`}
      />
      {acting && lesson && <Hint lesson={lesson} />}
      <div className="hls-side">
        {view.table.notebook && <Notebook view={view} lines={view.table.notebook} />}
        {peeked && !view.table.notebook && (
          <Button icon="magnifying-glass" onClick={() => setLooking(true)}>
            Look at your last Peek
          </Button>
        )}
        <RecentMoves view={view} moves={moves} />
      </div>
      {looking && peeked && <PeekDialog view={live} sightings={peeked} onClose={() => setLooking(false)} />}
      {acting && <TurnBar view={live} turn={turn} pending={pending} onConfirm={confirm} />}
      {behind && (
        // Skip lies where the turn's own button comes, closed until cards are picked, so a late tap does nothing.
        <ActionBar above={<p className="hls-caption">{move && told(viewAt(view, move), move)}</p>}>
          {!tv && (
            <Button className="hls-skip" onClick={skip}>
              Skip
            </Button>
          )}
        </ActionBar>
      )}
    </div>
  );
}
