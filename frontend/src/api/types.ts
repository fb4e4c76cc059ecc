/** Short names for the API's shapes. */
export interface Seat {
  seat: number;
  name: string;
  kind: "human" | "bot" | "judge";
  points: number;
  due_at: string | null;
  avatar: string;
}
export interface ChoiceField {
  type: "choice";
  name: string;
  label: string;
  min: number;
  max: number;
  options: { value: string; label: string }[];
}
export interface TextField {
  type: "text";
  name: string;
  label: string;
  min: number;
  max: number;
}
export interface Action {
  name: string;
  label: string;
  optional: boolean;
  fields: (ChoiceField | TextField)[];
}
export type Filling = Record<string, string | string[]>;

/** The game as this viewer may see it. `T` is that game's own table. */
export interface View<T = unknown> {
  id: string;
  name: string;
  ruleset: string;
  mode: string;
  status: "lobby" | "playing" | "paused" | "finished" | "abandoned";
  options: Record<string, unknown>;
  version: number;
  step: number;
  phase: string;
  you: number | null;
  waiting_on: number[];
  winners: number[] | null;
  seats: Seat[];
  table: T;
  actions: Action[];
}

/** An entry of the turn log. `E` is the union of that game's events. */
export interface Entry<E = { type: string }> {
  number: number;
  seat: number | null;
  action: string;
  text: string;
  event: E;
}
