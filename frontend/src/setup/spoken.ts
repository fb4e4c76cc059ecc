/** Pitching aloud, among a mode's options. Each option says itself which of its values go with that. */
import type { Option, Options } from "../api/types";

export const isSpoken = (values: Options) => values.pitches === "spoken";

export const canBeSpoken = (options: readonly Option[]) =>
  options.some(({ key, choices }) => key === "pitches" && choices?.includes("spoken"));

/** At a spoken table, whatever would seat an AI to judge goes back to its default. */
export function fitForSpeech(values: Options, options: readonly Option[]): Options {
  if (!isSpoken(values)) return values;
  const clashing = options.filter(({ key, when_spoken }) => when_spoken?.every((value) => value !== values[key]));
  return { ...values, ...Object.fromEntries(clashing.map((option) => [option.key, option.default])) };
}

export function withSpoken(values: Options, options: readonly Option[], spoken: boolean): Options {
  const { pitches: _, ...rest } = values;
  return spoken && canBeSpoken(options) ? fitForSpeech({ ...rest, pitches: "spoken" }, options) : rest;
}

/** The options as they are offered: at a spoken table, without an AI judge or voter. */
export function onOffer(options: readonly Option[], values: Options): Option[] {
  return options.flatMap((option) => {
    if (!isSpoken(values) || !option.when_spoken) return option;
    const places = (option.choices ?? []).flatMap((choice, place) =>
      option.when_spoken?.includes(choice) ? place : [],
    );
    const kept = (all?: readonly string[]) => all?.filter((_, place) => places.includes(place));
    return places.length > 1 ? { ...option, choices: kept(option.choices), labels: kept(option.labels), help: "" } : [];
  });
}
