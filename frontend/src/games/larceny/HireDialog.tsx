import { useState } from "react";
import type { Action, ChoiceField } from "../../api/types";
import { Button, CardStrip, Dialog, toggled } from "../../kit";
import { useMove, Who } from "../../table";
import { face } from "./cards";
import type { Card } from "./types";

/** Discards a Specialist for its action, after asking whatever that needs. */
export function HireDialog({ card, action, onClose }: { card: Card; action: Action; onClose: () => void }) {
  const { play, pending } = useMove();
  const [picks, setPicks] = useState<Record<string, string[]>>({});
  const fields = action.fields.filter((field) => field.type === "choice");
  const picked = ({ name, options }: ChoiceField) =>
    (picks[name] ?? []).filter((value) => options.some((option) => option.value === value));

  async function hire() {
    if (await play(action.name, Object.fromEntries(fields.map((field) => [field.name, picked(field)])))) onClose();
  }

  return (
    <Dialog title="Hire a Specialist" onClose={onClose}>
      <CardStrip {...face(card)} />
      <p>{action.label}. You still make your play afterwards.</p>
      {fields.map((field) => (
        <fieldset key={field.name} className="form-options">
          <legend className="label">{field.label}</legend>
          {field.options.map(({ value, label }) => (
            <Button
              key={value}
              aria-pressed={picked(field).includes(value)}
              onClick={() => setPicks({ ...picks, [field.name]: toggled(picked(field), value, field.max) })}
            >
              {field.name === "target" ? <Who seat={Number(value)} /> : label}
            </Button>
          ))}
        </fieldset>
      ))}
      <Button
        variant="gold"
        disabled={pending || fields.some((field) => picked(field).length < field.min)}
        onClick={hire}
      >
        Discard it and act
      </Button>
    </Dialog>
  );
}
