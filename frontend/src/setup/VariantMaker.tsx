import type { Mode } from "../api/types";
import { useDescription, useKeptVariants } from "../api/variants";
import { Choices, TextField } from "../kit";
import { type Draft, MAX_NAME_LENGTH } from "./draft";
import { KeepVariant } from "./KeepVariant";
import { OptionControls } from "./OptionControls";
import { isPartOf, playsTheSame } from "./options";

/** On a phone the maker opens below the list of modes. */
const bringUp = (maker: HTMLElement | null) => maker?.scrollIntoView({ block: "start" });

interface VariantMakerProps {
  mode: Mode;
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
  guest?: string;
}

/** Plain choices in, a paragraph of rules out. The variant's name is the table's. */
export function VariantMaker({ mode, draft, onChange, guest }: VariantMakerProps) {
  const { data, error } = useDescription(draft);
  const kept = useKeptVariants()
    .filter((variant) => variant.ruleset === draft.ruleset && variant.mode === mode.key)
    .map(({ name, options }) => ({ name, options, summary: "One of yours" }));
  const starts = [...kept, ...mode.presets];
  const started = starts.findIndex(
    ({ name, options }) => name === draft.name && playsTheSame(mode, options, draft.options),
  );

  function startFrom(index: number) {
    const { name, options } = starts[index] ?? draft;
    onChange({ name, options });
  }

  return (
    <section className="stack variant-maker" aria-label="Your variant" ref={bringUp}>
      <Choices
        label="Start from"
        options={starts.map(({ name, summary }, index) => ({ value: index, label: name, hint: summary }))}
        value={started}
        onChange={startFrom}
      />
      <OptionControls
        options={mode.options.filter((option) => isPartOf(mode, option))}
        values={draft.options}
        onChange={(options) => onChange({ options })}
      />
      <div className="sheet stack on-paper">
        <TextField
          label="Name your variant"
          placeholder={data?.variant.name}
          maxLength={MAX_NAME_LENGTH}
          value={draft.name}
          onChange={(event) => onChange({ name: event.target.value })}
        />
        <p className={error ? "warning" : "typed"} role="status" aria-label="Its rules">
          {error?.message ?? data?.variant.rules}
        </p>
        {!error && <KeepVariant mode={mode} draft={draft} guest={guest} />}
      </div>
    </section>
  );
}
