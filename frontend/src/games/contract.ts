import type { ComponentType, ReactNode } from "react";
import type { Entry, Seat, View } from "../api/types";
import type { Sound } from "../lib/sound";

/** One step of a reveal. */
export interface Beat {
  /** Announced to screen readers, and read out by a TV. */
  say: string;
  /** The seat whose words they are, for its voice. */
  by?: number | null;
  /** How long before the next beat; 900 by default. The last one stays until the viewer moves on. */
  ms?: number;
  sound?: Sound;
}

/** A paced reveal that takes over the table. It is drawn from the log alone, so it also plays in a replay. */
export interface Scene {
  beats: Beat[];
  /** Draws everything up to and including `beats[beat]`. It is called, not mounted: put hooks in a component. */
  render: (beat: number) => ReactNode;
  /** Replaces the header's subtitle: "Round 4 · verdict 1 of 2". */
  subtitle?: string;
  /** The gold button at the end: "Next: Laser Hallway". */
  next?: string;
  /** The red title screen (default) or the game's own cloth. */
  backdrop?: "red" | "cloth";
  /** A small thing: a TV moves on after the last beat's `ms`, and a replay leaves it out. A player still taps on. */
  passing?: boolean;
}

/** What the seat strip says of a seat. */
export interface SeatInfo {
  /** Groups seats on a wide screen: "The Chief", "The Crew", "Team 1". */
  group?: string;
  /** A role, shown everywhere: "Chief". */
  role?: string;
  /** "Played", "Judging". */
  status?: string;
  /** Ticks the avatar. */
  done?: boolean;
}

/** What something is called, as one and many. */
export type Unit = readonly [string, string];

/** Where a game's ending is not simply "the most points got away with it". */
export interface Ending {
  headline?: string;
  /** Seats that were not competing, and stay off the podium. */
  unranked?: readonly number[];
  /** Ranks and labels the seats, in place of their points. */
  tally?: { of(seat: number): number; unit: Unit };
}

/** The default export of `games/<ruleset>/index.ts`. `T` is the view's table and `E` the union of its events. */
export interface GameModule<T = unknown, E = { type: string }> {
  /** The table, for a seat, a spectator and the TV. It reads `useTable<T, E>()`. */
  Table: ComponentType;
  /** The rules page, as plain headings, paragraphs and lists. At a table it is given that table's mode and variant. */
  Rules: ComponentType<{ mode?: string; variant?: View["variant"] }>;
  /** The actions that `Table` has controls for. The frame offers any other as a form. */
  actions: readonly string[];
  /** `rails` puts seats and log beside the table on a wide screen. With `wide` the game draws its own seats. */
  layout: "rails" | "wide";
  /** What points are called; null where there are none. */
  points: Unit | null | ((view: View<T>) => Unit | null);
  /** Under the game's name in the header: "Round 4 · AI Chief". */
  subtitle(view: View<T>): string;
  seatInfo?(view: View<T>, seat: Seat): SeatInfo;
  /** How many points win, if the game is a race. */
  target?(view: View<T>): number | null;
  /** The reveals that an entry sets off, if any. Use `view` for names only: it may be much newer than the entry. */
  scenes?(entry: Entry<E>, context: { log: Entry<E>[]; view: View<T> }): Scene[];
  /** Whether a TV reads out the `text` of an entry that has no scene. */
  readOut?(entry: Entry<E>, view: View<T>): boolean;
  /** A heading that an entry opens in the log: "Round 4". */
  logHeading?(entry: Entry<E>): string | null;
  /** How an entry reads in the log: undefined for its `text`, null to leave it out. */
  logLine?(entry: Entry<E>, view: View<T>): ReactNode;
  /** What handing one's minor choices to the AI means here, in a game that has some: "Pick my next Room". */
  delegation?: string;
  /** It is asked in a replay too, where `view.table` is null. */
  ending?(view: View<T | null>, log: Entry<E>[]): Ending;
  /** Shown on the podium under the standings: the final hands, the Loot. */
  Finale?: ComponentType;
}
