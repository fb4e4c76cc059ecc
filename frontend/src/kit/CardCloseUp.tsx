import { createContext, type FormEvent, use, useState } from "react";
import { Button } from "./Button";
import { type CardDetails, CardPrint } from "./Card";
import { Dialog } from "./Dialog";
import { TextField } from "./Fields";

const REASONS = ["Not funny", "Offensive", "Confusing", "A typo"];
const MAX_REASON_LENGTH = 240;

/** Reports a card to the curators and answers whether that worked. Null where the viewer may not. */
export const FlagCard = createContext<((cardId: string, reason: string) => Promise<boolean>) | null>(null);

function Flag({ card }: { card: string }) {
  const flag = use(FlagCard);
  const [stage, setStage] = useState<"idle" | "asking" | "flagged">("idle");
  const [reason, setReason] = useState("");
  if (!flag) return null;
  if (stage !== "asking")
    return (
      <Button icon="flying-flag" disabled={stage === "flagged"} onClick={() => setStage("asking")}>
        {stage === "flagged" ? "Flagged for the curators" : "Flag this card"}
      </Button>
    );

  async function submit(event: FormEvent) {
    event.preventDefault();
    event.stopPropagation();
    if (await flag?.(card, reason)) setStage("flagged");
  }

  return (
    <form className="stack" onSubmit={submit}>
      <div className="row">
        {REASONS.map((why) => (
          <Button key={why} aria-pressed={why === reason} onClick={() => setReason(why)}>
            {why}
          </Button>
        ))}
      </div>
      <TextField
        label="What is wrong with it?"
        autoFocus
        maxLength={MAX_REASON_LENGTH}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <Button type="submit" variant="gold">
        Send to the curators
      </Button>
    </form>
  );
}

export function CardCloseUp({ onClose, ...details }: CardDetails & { onClose: () => void }) {
  return (
    <Dialog title="A closer look" dark onClose={onClose}>
      <div className="card card-close-up">
        <CardPrint {...details} />
      </div>
      <Flag card={details.card.id} />
    </Dialog>
  );
}
