import { nameOf, viewAt } from "../../table";
import type { Beat, Scene } from "../contract";
import { signed, worth } from "./Cons";
import { lastMoves, told } from "./moves";
import { whose } from "./places";
import { CommonsReveal, LastMoves, lacks, OutOfTime, outcome, PlanReveal } from "./Reveal";
import type { Con, ConEntry, ConView, Plan } from "./types";

const LAST_MOVE_MS = 1300;

const flips = (cards: readonly Con[]): Beat[] =>
  cards.map((con) => ({ say: `${con.title}: ${worth(con)}.`, ms: 750, sound: "card" }));

const nextLabel = (view: ConView, plan: Plan | undefined) =>
  plan ? `Next: ${whose(view, plan.seat)} hand` : "Who got away with it?";

function planScene(view: ConView, plans: readonly Plan[], index: number, plan: Plan): Scene {
  const totals = plans.slice(0, index).flatMap(({ total }) => total ?? []);
  return {
    beats: [
      { say: `${whose(view, plan.seat)} hand.`, ms: 600 },
      ...flips(plan.cards),
      ...plan.bonuses.map(
        ({ card, points }): Beat => ({ say: `${signed(points)} from ${card.title}.`, ms: 1300, sound: "point" }),
      ),
      { say: plan.status === "incomplete" ? `No Plan. ${lacks(plan)}` : `${outcome(plan)}.`, sound: "stamp" },
    ],
    render: (beat) => (
      <PlanReveal view={view} plan={plan} toBeat={totals.length > 0 ? Math.max(...totals) : null} beat={beat} />
    ),
    subtitle: `${whose(view, plan.seat)} hand · ${index + 1} of ${plans.length}`,
    next: nextLabel(view, plans[index + 1]),
  };
}

/** The game's end takes the table away while it is still showing moves, so those get a scene. */
function lastMovesScene(view: ConView, moves: readonly ConEntry[]): Scene[] {
  if (moves.length === 0) return [];
  const lines = moves.map((entry) => ({ number: entry.number, text: told(viewAt(view, entry), entry) }));
  // The game is over, so no later move has replaced this Peek. A replay has no table.
  const peeked = (view.you !== null && view.table.peeked) || [];
  return [
    {
      beats: lines.map(({ text }) => ({ say: text, ms: LAST_MOVE_MS, sound: "card" })),
      render: (beat) => <LastMoves view={view} peeked={peeked} lines={lines.slice(0, beat + 1)} />,
      subtitle: "The last moves",
      backdrop: "cloth",
      passing: true,
    },
  ];
}

export function scenes(entry: ConEntry, { log, view }: { log: ConEntry[]; view: ConView }): Scene[] {
  const { data: event, seat } = entry;
  const plans = log.flatMap(({ data }) => (data.type === "con_revealed" ? [data.plan] : []));
  if (event.type === "heist_started" && seat !== null) {
    return [
      ...lastMovesScene(view, lastMoves(view, log, entry)),
      {
        beats: [
          { say: `${nameOf(view, seat)} started the Heist. First, the Commons.`, ms: 1100, sound: "stamp" },
          ...flips(event.commons),
        ],
        render: (beat) => <CommonsReveal view={view} starter={seat} commons={event.commons} turned={beat} />,
        subtitle: "The Heist",
        next: nextLabel(view, plans[0]),
      },
    ];
  }
  if (event.type === "con_revealed") return [planScene(view, plans, plans.indexOf(event.plan), event.plan)];
  if (event.type === "time_ran_out") {
    return [
      ...lastMovesScene(view, lastMoves(view, log, entry)),
      {
        beats: [{ say: "Time ran out. Nobody wins.", sound: "stamp" }],
        render: () => <OutOfTime />,
        subtitle: "Out of time",
      },
    ];
  }
  return [];
}
