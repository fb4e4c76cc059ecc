import { useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import type { Schemas } from "../api/types";
import { Icon, TextField, toggled } from "../kit";
import { humanize } from "../lib/words";
import { iconsFor } from "./icons";
import { MAX_TEXT } from "./queries";

interface TogglesProps {
  label: string;
  hint: string;
  options: string[];
  value: string[];
  onChange: (value: string[]) => void;
}

/** Any number of a few words, in the order in which they are picked. */
export function Toggles({ label, hint, options, value, onChange }: TogglesProps) {
  return (
    <fieldset className="deck-toggles">
      <legend className="label">{label}</legend>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={value.includes(option)}
          onClick={() => onChange(toggled(value, option))}
        >
          {humanize(option)}
        </button>
      ))}
      <p className="quiet">{hint}</p>
    </fieldset>
  );
}

interface ColumnFieldProps {
  column: Schemas["CardColumn"];
  value: string;
  onChange: (value: string) => void;
}

/** One of the columns that the rules give a kind of card. */
export function ColumnField({ column, value, onChange }: ColumnFieldProps) {
  const id = useId();
  const { type, help, choices, min, max } = column;
  const label = humanize(column.name);
  if (type === "choices") {
    const chosen = value.split(", ").filter(Boolean);
    return (
      <Toggles label={label} hint={help} options={choices} value={chosen} onChange={(to) => onChange(to.join(", "))} />
    );
  }
  if (type === "text") {
    return (
      <TextField
        label={label}
        hint={help}
        maxLength={MAX_TEXT}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    );
  }
  // A list, since a phone's number pad has no minus sign.
  const options = type === "integer" ? Array.from({ length: max - min + 1 }, (_, step) => `${min + step}`) : choices;
  return (
    <div className="field">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      <select id={id} className="input" value={value} onChange={(event) => onChange(event.target.value)}>
        <option value="">None</option>
        {options.map((option) => (
          <option key={option} value={option}>
            {humanize(option)}
          </option>
        ))}
      </select>
      <p className="quiet">{help}</p>
    </div>
  );
}

/** Pictures that suit the title, or a word that is typed. */
export function IconChoices(props: { title: string; value: string; onChange: (icon: string) => void }) {
  const { title, value, onChange } = props;
  const [search, setSearch] = useState("");
  const { data: names = [] } = useQuery<string[]>({
    queryKey: ["icons"],
    staleTime: Number.POSITIVE_INFINITY,
    queryFn: async () => (await fetch("/icons/index.json")).json(),
  });
  const found = iconsFor(search || title, names);
  return (
    <fieldset className="deck-toggles deck-icons">
      <legend className="label">Picture (optional)</legend>
      <input
        className="input"
        type="search"
        aria-label="Find a picture"
        placeholder="Find…"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {(value && !found.includes(value) ? [value, ...found] : found).map((name) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          aria-pressed={name === value}
          onClick={() => onChange(name === value ? "" : name)}
        >
          <Icon name={name} />
        </button>
      ))}
    </fieldset>
  );
}
