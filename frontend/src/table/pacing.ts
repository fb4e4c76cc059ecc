/** Which reveals a viewer has yet to watch, and for how long each beat stays. */
import type { Entry, View } from "../api/types";
import type { GameModule, Scene } from "../games/contract";
import { viewAt } from "./history";

const BEAT_MS = 900;
const GLANCE_MS = 3000;
const READING_MS_PER_LETTER = 35;
const LONGEST_READ_MS = 9000;
const HURRY = 3;

export interface Reveal {
  key: string;
  entry: Entry;
  scene: Scene;
  /** How many more the entry has. Counted from the end, since only some viewers may get a scene that leads in. */
  scenesLeft: number;
}

/** The scenes that the entries after number `after` set off, in order. */
export function revealsOf(game: GameModule, view: View, log: Entry[], after = 0): Reveal[] {
  return log
    .filter(({ number }) => number > after)
    .flatMap((entry) =>
      (game.scenes?.(entry, { log, view: viewAt(view, entry) }) ?? []).map((scene, index, { length }) => ({
        key: `${entry.number}.${index}`,
        entry,
        scene,
        scenesLeft: length - 1 - index,
      })),
    );
}

/** Reveals, grouped by the move that set them off. One move's entries are written at the same moment. */
function byMove(reveals: readonly Reveal[]): Reveal[][] {
  const moves: Reveal[][] = [];
  for (const reveal of reveals) {
    const move = moves.at(-1);
    if (move?.[0]?.entry.at === reveal.entry.at) move.push(reveal);
    else moves.push([reveal]);
  }
  return moves;
}

/** A screen that nobody taps must keep up with the table: it drops all but the last two moves, and hurries the first. */
export function keepingUp(reveals: readonly Reveal[]): { pending: Reveal[]; hurried: boolean } {
  const moves = byMove(reveals).slice(-2);
  return { pending: moves.flat(), hurried: moves.length > 1 };
}

/** Whether a person has moved since a reveal. AI seats move at once, which says nothing of who is still watching. */
export const playedOn = (view: View, log: readonly Entry[], { entry }: Reveal) =>
  log.some(
    ({ number, at, seat, action, data }) =>
      number > entry.number && at !== entry.at && action !== data.type && view.seats[seat ?? -1]?.kind === "human",
  );

export interface Pace {
  /** Nobody is there to tap, so move on after time to read. */
  unattended?: boolean;
  /** The table has moved on, so an unattended scene does too. */
  hurried?: boolean;
}

/**
 * How long a beat stays, or null if until a tap. A player always ends a scene themselves: if it went by itself, a tap
 * meant for its button would land on their next move.
 */
export function beatMs({ beats, passing }: Scene, beat: number, { unattended, hurried }: Pace): number | null {
  const speed = unattended && hurried ? HURRY : 1;
  const { ms = BEAT_MS } = beats[beat] ?? {};
  if (beat < beats.length - 1) return ms / speed;
  if (!unattended) return null;
  const letters = beats.reduce((sum, { say }) => sum + say.length, 0);
  return (passing ? ms : Math.min(GLANCE_MS + letters * READING_MS_PER_LETTER, LONGEST_READ_MS)) / speed;
}
