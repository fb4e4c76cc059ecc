import type { Action, Filling } from "../api/types";

/** An action's form, filled from a draft. A draft can outlive an option, when another's move takes that card away. */
export const fillingOf = ({ fields }: Action, draft: Filling): Filling =>
  Object.fromEntries(
    fields.map((field) => [
      field.name,
      field.type === "choice"
        ? [draft[field.name] ?? []].flat().filter((value) => field.options.some((option) => option.value === value))
        : String(draft[field.name] ?? ""),
    ]),
  );

export const isComplete = ({ fields }: Action, filling: Filling) =>
  fields.every(({ name, min }) => {
    const value = filling[name] ?? "";
    return (typeof value === "string" ? value.trim() : value).length >= min;
  });
