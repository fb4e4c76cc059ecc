import { createContext, use, useState } from "react";
import { Button } from "./Button";
import { type CardDetails, CardPrint } from "./Card";
import { Dialog } from "./Dialog";

/** Reports a card to the curators and answers whether that worked. Null where the viewer may not. */
export const FlagCard = createContext<((cardId: string) => Promise<boolean>) | null>(null);

export function CardCloseUp({ onClose, ...details }: CardDetails & { onClose: () => void }) {
  const flag = use(FlagCard);
  const [flagged, setFlagged] = useState(false);
  return (
    <Dialog title="A closer look" dark onClose={onClose}>
      <div className="card card-close-up">
        <CardPrint {...details} />
      </div>
      {flag && (
        <Button icon="flying-flag" disabled={flagged} onClick={async () => setFlagged(await flag(details.card.id))}>
          {flagged ? "Flagged for the curators" : "Flag this card"}
        </Button>
      )}
    </Dialog>
  );
}
