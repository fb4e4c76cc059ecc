/** A mode's options, as the settings form needs them. Nothing here knows a mode by name. */
import type { Mode, Option, Options } from "../api/types";
import { humanize } from "../lib/words";

export const namesSeats = ({ type }: Option) => type === "seat" || type === "seats";

/** It sets the table's pace, and changes no rule. */
export const setsPace = ({ key }: Option) => key === "ai_waits";

/** People need time to type where a program needs none, so a table made here starts with the AI waiting for them. */
export const startingOptions = (mode: Mode | undefined): Options =>
  mode?.options.some(setsPace) ? { ai_waits: true } : {};

/** A mode that offers presets is one that the host puts together. */
export const isMadeToOrder = (mode: Mode) => mode.presets.length > 0;

/** The options that make a variant what it is, as against those that only set up a table for it. */
export const isPartOf = (mode: Mode, { key }: Option) => mode.presets.some(({ options }) => key in options);

export function valueName({ choices, labels }: Option, value: unknown): string {
  if (typeof value === "boolean") return value ? "On" : "Off";
  return labels?.[choices?.indexOf(String(value)) ?? -1] ?? (value === "ai" ? "AI" : humanize(String(value)));
}

/** Options to take to another table. Those that name seats mean nothing there. */
export const withoutSeats = (options: Options, mode: Mode | undefined): Options =>
  Object.fromEntries(
    Object.entries(options).filter(
      ([key]) => !mode?.options.some((option) => option.key === key && namesSeats(option)),
    ),
  );

/** A mode keeps the choices made for the one before, where it offers them too. */
export const carriedOver = (options: Options, from: Mode, to: Mode): Options =>
  Object.fromEntries(
    Object.entries(options).filter(([key, value]) => {
      const offered = to.options.find((option) => option.key === key);
      const fits = offered && (!offered.choices?.length || offered.choices.includes(String(value)));
      return fits && value !== from.options.find((option) => option.key === key)?.default;
    }),
  );

export const playsTheSame = (mode: Mode, one: Options, other: Options) =>
  mode.options.every(
    (option) =>
      namesSeats(option) ||
      setsPace(option) ||
      (one[option.key] ?? option.default) === (other[option.key] ?? option.default),
  );
