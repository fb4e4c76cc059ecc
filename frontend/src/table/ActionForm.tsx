import type { Action, ChoiceField, Filling } from "../api/types";
import { Button, Dialog, TextArea, toggled } from "../kit";
import { useDraft } from "./useDraft";
import { useMove } from "./useMove";
import "./ActionForm.css";

function Options({
  field,
  picked,
  onChange,
}: {
  field: ChoiceField;
  picked: string[];
  onChange: (picked: string[]) => void;
}) {
  return (
    <fieldset className="form-options">
      <legend className="label">
        {field.label} · choose {field.min === field.max ? field.min : `${field.min} to ${field.max}`}
      </legend>
      {field.options.map(({ value, label }) => (
        <Button
          key={value}
          aria-pressed={picked.includes(value)}
          onClick={() => onChange(toggled(picked, value, field.max))}
        >
          {field.max > 1 && picked.includes(value) && `${picked.indexOf(value) + 1}. `}
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

/** Any action, drawn from its form alone. It is what makes a new variant playable before it has screens. */
export function ActionDialog({ action, onClose }: { action: Action; onClose: () => void }) {
  const { play, pending } = useMove();
  const [draft, setDraft] = useDraft<Filling>(`form:${action.name}`, {});
  const set = (name: string, value: string | string[]) => setDraft({ ...draft, [name]: value });
  // A draft can outlive an option, when another player's move takes that card away.
  const picked = (field: ChoiceField) =>
    [draft[field.name] ?? []].flat().filter((value) => field.options.some((option) => option.value === value));
  const filling: Filling = Object.fromEntries(
    action.fields.map((field) => [
      field.name,
      field.type === "choice" ? picked(field) : String(draft[field.name] ?? ""),
    ]),
  );
  const complete = action.fields.every(({ name, min }) => (filling[name]?.length ?? 0) >= min);

  async function submit() {
    if (!(await play(action.name, filling))) return;
    setDraft({});
    onClose();
  }

  return (
    <Dialog
      title={action.label}
      onClose={onClose}
      footer={
        <Button variant="gold" disabled={!complete || pending} onClick={submit}>
          Confirm
        </Button>
      }
    >
      {action.fields.map((field) =>
        field.type === "choice" ? (
          <Options key={field.name} field={field} picked={picked(field)} onChange={(value) => set(field.name, value)} />
        ) : (
          <TextArea
            key={field.name}
            label={field.min ? field.label : `${field.label} (optional)`}
            maxLength={field.max}
            value={String(filling[field.name])}
            onChange={(value) => set(field.name, value)}
          />
        ),
      )}
    </Dialog>
  );
}
