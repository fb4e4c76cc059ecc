import { type CardFace, Hand, Headline } from "../kit";
import { humanize } from "../lib/words";
import { useTable } from "../table/context";
import { LogLines } from "../table/Log";
import type { GameModule } from "./contract";

const RECENT_ENTRIES = 12;

/** What every game's view has in common: a phase, a log and perhaps a hand. */
function Table() {
  const { view, log } = useTable<{ hand?: Partial<CardFace>[] | null }>();
  const hand = view.table.hand?.filter((card): card is CardFace => Boolean(card?.title)) ?? [];
  return (
    <>
      <div className="page-column stack">
        <Headline>{humanize(view.phase)}</Headline>
        <div className="sheet on-paper">
          <LogLines entries={log.slice(-RECENT_ENTRIES)} />
        </div>
      </div>
      {hand.length > 0 && <Hand cards={hand} />}
    </>
  );
}

/** Stands in for a ruleset that has no screens of its own. */
export const plainGame: GameModule = {
  Table,
  Rules: () => <p>This game has no rules page.</p>,
  actions: [],
  layout: "rails",
  points: ["point", "points"],
  subtitle: (view) => humanize(view.mode),
};
