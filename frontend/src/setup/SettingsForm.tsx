import type { ReactNode } from "react";
import { decksInPlay, inOrder, useDecks } from "../api/rulesets";
import type { Mode, Option, Ruleset, Settings } from "../api/types";
import { billing } from "../games/catalogue";
import { Choices, Stepper, Switch, TextField, toggled } from "../kit";
import { duration } from "../lib/time";
import { count, humanize } from "../lib/words";
import { CLOCKS, gameLength } from "./clock";
import { GamePicker, ModePicker } from "./Pickers";
import "./SettingsForm.css";

export type Draft = Required<
  Pick<Settings, "ruleset" | "mode" | "name" | "options" | "decks" | "turn_seconds" | "llm">
>;

const MAX_NAME_LENGTH = 60;

export const choiceName = (choice: string) => (choice === "ai" ? "AI" : humanize(choice));

export function ClockChoices({
  mode,
  value,
  onChange,
}: {
  mode: Mode;
  value: number | null;
  onChange: (seconds: number | null) => void;
}) {
  const options = [...new Set([...CLOCKS, value])].map((seconds) => ({
    value: seconds,
    label: seconds === null ? "No clock" : duration(seconds),
    hint: seconds === null ? "never expires" : `about ${gameLength(mode, seconds)}`,
  }));
  return (
    <div className="clock-choices">
      <Choices label="Time for a move, and the game’s length" options={options} value={value} onChange={onChange} />
    </div>
  );
}

export function LlmSwitch(props: { checked: boolean; onChange: (on: boolean) => void }) {
  return (
    <Switch
      label="Judge with the LLM"
      hint="Pitches and Plans are sent to this server’s LLM provider. When it is off, the built-in judge rules."
      {...props}
    />
  );
}

function OptionControl({
  option,
  value,
  onChange,
}: {
  option: Option;
  value: unknown;
  onChange: (value: unknown) => void;
}) {
  const { label, help, min = 0, max = 0 } = option;
  switch (option.type) {
    case "boolean":
      return <Switch label={label} hint={help} checked={value === true} onChange={onChange} />;
    case "choice": {
      const choices = option.choices?.map((choice) => ({ value: choice, label: choiceName(choice) })) ?? [];
      return (
        <div className="option-choice">
          <Choices label={label} options={choices} value={String(value)} onChange={onChange} />
          <p className="quiet">{help}</p>
        </div>
      );
    }
    case "integer": {
      // Where it may be left unset, that is the step below the least.
      const least = option.default === null ? min - 1 : min;
      const number = typeof value === "number" ? value : least;
      return (
        <Stepper
          label={label}
          hint={help}
          value={number}
          min={least}
          max={max}
          display={number < min ? "Auto" : undefined}
          onChange={(to) => onChange(to < min ? null : to)}
        />
      );
    }
    case "seat":
    case "seats":
      return null; // The lobby asks, once there are seats to name.
  }
}

function DeckChoices({
  ruleset,
  value,
  onChange,
}: {
  ruleset: Ruleset;
  value: number[] | null;
  onChange: (decks: number[]) => void;
}) {
  const decks = useDecks(ruleset.key);
  if (decks.length < 2) return null;
  const chosen = decksInPlay(decks, value).map(({ id }) => id);
  const toggle = (id: number) => {
    const next = toggled(chosen, id, ruleset.combines_decks ? decks.length : 1);
    if (next.length > 0) onChange(next);
  };
  return (
    <fieldset className="stack">
      <legend className="label">Decks</legend>
      {decks.map(({ id, name, description, card_count, family_friendly }) => (
        <Switch
          key={id}
          label={name}
          hint={[count(card_count, "card"), !family_friendly && "Not for children", description]
            .filter(Boolean)
            .join(" · ")}
          checked={chosen.includes(id)}
          onChange={() => toggle(id)}
        />
      ))}
    </fieldset>
  );
}

interface SettingsFormProps {
  rulesets: Ruleset[];
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** Alone there is no use for a name or a clock. */
  solo?: boolean;
  /** More fields, after the mode. */
  children?: ReactNode;
}

export function SettingsForm({ rulesets, draft, onChange, solo, children }: SettingsFormProps) {
  const ruleset = rulesets.find(({ key }) => key === draft.ruleset);
  const mode = ruleset?.modes.find(({ key }) => key === draft.mode);
  if (!ruleset || !mode) return null;
  const set = (changes: Partial<Draft>) => onChange({ ...draft, ...changes });
  /** A mode keeps the options that it shares with the one before, unless they were left at that one's default. */
  const optionsFor = (next: Mode) =>
    Object.fromEntries(
      Object.entries(draft.options).filter(
        ([key, value]) =>
          next.options.some((option) => option.key === key) &&
          value !== mode.options.find((option) => option.key === key)?.default,
      ),
    );
  return (
    <div className="settings-form">
      <div className="stack">
        <GamePicker
          rulesets={rulesets}
          value={ruleset.key}
          onChange={(next) => set({ ruleset: next.key, mode: inOrder(next.modes)[0]?.key, options: {}, decks: null })}
        />
        <p>{billing(ruleset.key).blurb}</p>
        <ModePicker
          key={ruleset.key}
          modes={ruleset.modes}
          value={mode.key}
          options={draft.options}
          onChange={(next) => set({ mode: next.key, options: optionsFor(next) })}
        />
      </div>
      <div className="stack">
        {children}
        {!solo && (
          <TextField
            label="Table name (optional)"
            placeholder="The Book Club"
            maxLength={MAX_NAME_LENGTH}
            value={draft.name}
            onChange={(event) => set({ name: event.target.value })}
          />
        )}
        {!solo && (
          <ClockChoices mode={mode} value={draft.turn_seconds} onChange={(turn_seconds) => set({ turn_seconds })} />
        )}
        {mode.options.map((option) => (
          <OptionControl
            key={option.key}
            option={option}
            value={draft.options[option.key] ?? option.default}
            onChange={(value) => set({ options: { ...draft.options, [option.key]: value } })}
          />
        ))}
        <DeckChoices ruleset={ruleset} value={draft.decks} onChange={(decks) => set({ decks })} />
        {ruleset.llm_available && <LlmSwitch checked={draft.llm} onChange={(llm) => set({ llm })} />}
      </div>
    </div>
  );
}
