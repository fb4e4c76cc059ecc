import { ActionBar, Button } from "../../kit";
import { heistOpens } from "./clock";
import { spotName } from "./places";
import type { ConView } from "./types";
import type { Intent, TurnDraft } from "./useTurn";

function confirmation(view: ConView, { intent, picks, move, canPick }: TurnDraft): string {
  const [first, second] = picks.toSorted().map((spot) => spotName(view, spot));
  switch (intent) {
    case "peek":
      if (move) return `Peek at ${first}`;
      // A face-up rule may bar the Commons.
      return view.table.commons.some((_, index) => canPick(`commons:${index + 1}`))
        ? "Pick a card or a hand"
        : "Pick a hand";
    case "swap":
      if (move) return `Swap ${first} for ${second}`;
      if (!first) return "Pick two cards";
      return picks[0]?.startsWith("commons") ? "Now a card in a hand" : "Now a Commons card";
    case "heist":
      return "Start the Heist";
    case "end_turn":
      return "End your turn";
  }
}

interface TurnBarProps {
  view: ConView;
  turn: TurnDraft;
  pending: boolean;
  onConfirm: () => void;
}

export function TurnBar({ view, turn, pending, onConfirm }: TurnBarProps) {
  const choice = (intent: Intent, label: string, closed: string, icon?: string) => {
    const open = turn.isOpen(intent);
    return (
      <Button
        icon={icon}
        disabled={!open}
        hint={!open && closed}
        aria-pressed={open ? turn.intent === intent : undefined}
        onClick={() => turn.choose(intent)}
      >
        {label}
      </Button>
    );
  };
  return (
    <ActionBar
      above={
        <fieldset className="hls-intents" aria-label="What to do">
          {choice("peek", "Peek", "barred", "magnifying-glass")}
          {choice("swap", "Swap", "barred", "swap")}
          {choice("heist", "Heist", heistOpens(view.table))}
          {choice("end_turn", "End turn", "")}
        </fieldset>
      }
    >
      <Button variant="gold" className="hls-confirm" disabled={pending || !turn.move} onClick={onConfirm}>
        {confirmation(view, turn)}
      </Button>
    </ActionBar>
  );
}
