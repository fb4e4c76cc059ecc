import type { Action, ChoiceField, Filling } from "../api/types";
import { Button, Dialog, TextArea, toggled } from "../kit";
import { fillingOf, isComplete } from "./forms";
import { useDraft } from "./useDraft";
import { useMove } from "./useMove";
import { useManyWords } from "./useWords";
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
  const [picks, setPicks] = useDraft<Filling>(`form:${action.name}`, {});
  const textFields = action.fields.filter(({ type }) => type === "text").map(({ name }) => name);
  const [texts, write] = useManyWords(textFields, action.name);
  const filling = fillingOf(action, { ...picks, ...texts });

  async function submit() {
    if (!(await play(action.name, filling))) return;
    setPicks({});
    for (const name of textFields) write(name, "");
    onClose();
  }

  return (
    <Dialog
      title={action.label}
      onClose={onClose}
      footer={
        <Button variant="gold" disabled={!isComplete(action, filling) || pending} onClick={submit}>
          Confirm
        </Button>
      }
    >
      {action.fields.map((field) =>
        field.type === "choice" ? (
          <Options
            key={field.name}
            field={field}
            picked={[filling[field.name] ?? []].flat()}
            onChange={(value) => setPicks({ ...picks, [field.name]: value })}
          />
        ) : (
          <TextArea
            key={field.name}
            label={field.min ? field.label : `${field.label} (optional)`}
            maxLength={field.max}
            value={String(filling[field.name])}
            onChange={(text) => write(field.name, text)}
          />
        ),
      )}
    </Dialog>
  );
}
