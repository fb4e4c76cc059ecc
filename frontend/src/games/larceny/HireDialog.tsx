import { useState } from "react";
import type { ChoiceField } from "../../api/types";
import { Button, CardStrip, Dialog, toggled } from "../../kit";
import { findAction, useMove, Who } from "../../table";
import { face } from "./cards";
import { Findings } from "./News";
import { type Card, useLarceny } from "./types";

interface HireProps {
  card: Card;
  /** The hand's other Specialists that can act. */
  others: readonly Card[];
  onSwitch: (card: Card) => void;
  /** Picks it as an ordinary Fix. */
  onPlay?: (card: Card) => void;
  onClose: () => void;
}

/** Discards a Specialist for its action, after asking whatever that needs, and then shows what came of it. */
export function HireDialog({ card, others, onSwitch, onPlay, onClose }: HireProps) {
  const { view, table } = useLarceny();
  const { play, pending } = useMove();
  const [picks, setPicks] = useState<Record<string, string[]>>({});
  const action = findAction(view, table.hires[card.id] ?? "");
  if (!action) {
    const done = (
      <Button variant="gold" onClick={onClose}>
        Back to my play
      </Button>
    );
    return (
      <Dialog title={card.title} onClose={onClose} footer={done}>
        <Findings />
      </Dialog>
    );
  }

  const fields = action.fields.filter((field) => field.type === "choice");
  const picked = ({ name, options }: ChoiceField) =>
    (picks[name] ?? []).filter((value) => options.some((option) => option.value === value));
  const footer = (
    <div className="stack">
      <Button
        variant="gold"
        disabled={pending || fields.some((field) => picked(field).length < field.min)}
        onClick={() => play(action.name, Object.fromEntries(fields.map((field) => [field.name, picked(field)])))}
      >
        Hire now
      </Button>
      {onPlay && (
        <Button
          disabled={pending}
          onClick={() => {
            onPlay(card);
            onClose();
          }}
        >
          Use it as a Fix
        </Button>
      )}
    </div>
  );
  return (
    <Dialog title="Hire a Specialist" onClose={onClose} footer={footer}>
      <CardStrip {...face(card)} />
      <p>
        <b>{action.label}.</b> The card is discarded, and you still make your play.
      </p>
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
      {others.map((other) => (
        <CardStrip key={other.id} {...face(other)} label="Or instead" onSelect={() => onSwitch(other)} />
      ))}
    </Dialog>
  );
}
