import type { ReactNode } from "react";
import { decksInPlay, inOrder, useDecks } from "../api/rulesets";
import type { Mode, Ruleset } from "../api/types";
import { billing } from "../games/catalogue";
import { Choices, Switch, TextField, toggled } from "../kit";
import { duration } from "../lib/time";
import { count } from "../lib/words";
import { CLOCKS, gameLength } from "./clock";
import { type Draft, MAX_NAME_LENGTH } from "./draft";
import { OptionControls } from "./OptionControls";
import { carriedOver, isMadeToOrder, isPartOf, startingOptions } from "./options";
import { GamePicker, ModePicker } from "./Pickers";
import { isSpoken, withSpoken } from "./spoken";
import { VariantMaker } from "./VariantMaker";
import "./SettingsForm.css";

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
      {decks.map(({ id, name, description, card_count, family_friendly, own }) => (
        <Switch
          key={id}
          label={name}
          hint={[count(card_count, "card"), own ? "Your own" : !family_friendly && "Not for children", description]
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
  /** The name that a visitor is giving, where the page asks for one. */
  guest?: string;
  /** More fields, after the mode. */
  children?: ReactNode;
}

export function SettingsForm({ rulesets, draft, onChange, solo, guest, children }: SettingsFormProps) {
  const ruleset = rulesets.find(({ key }) => key === draft.ruleset);
  const mode = ruleset?.modes.find(({ key }) => key === draft.mode);
  if (!ruleset || !mode) return null;
  const set = (changes: Partial<Draft>) => onChange({ ...draft, ...changes });
  const making = isMadeToOrder(mode);
  return (
    <div className="settings-form">
      <div className="stack">
        <GamePicker
          rulesets={rulesets}
          value={ruleset.key}
          onChange={(next) => {
            const [first] = inOrder(next.modes);
            const options = withSpoken(startingOptions(first), first?.options ?? [], isSpoken(draft.options));
            set({ ruleset: next.key, mode: first?.key, options, decks: null });
          }}
        />
        <p>{billing(ruleset.key).blurb}</p>
        <ModePicker
          key={ruleset.key}
          modes={ruleset.modes}
          value={mode.key}
          options={draft.options}
          onChange={(next) => set({ mode: next.key, options: carriedOver(draft.options, mode, next) })}
        />
      </div>
      <div className="stack">
        {making && <VariantMaker mode={mode} draft={draft} onChange={set} guest={guest} />}
        {children}
        {!solo && !making && (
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
        <OptionControls
          options={mode.options.filter((option) => !isPartOf(mode, option))}
          values={draft.options}
          onChange={(options) => set({ options })}
        />
        <DeckChoices ruleset={ruleset} value={draft.decks} onChange={(decks) => set({ decks })} />
        {ruleset.llm_available && <LlmSwitch checked={draft.llm} onChange={(llm) => set({ llm })} />}
      </div>
    </div>
  );
}
