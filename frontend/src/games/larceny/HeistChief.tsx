import type { Action } from "../../api/types";
import { ActionBar, Button, Hand, Headline } from "../../kit";
import { choiceField, useDraft, useMove, useWords } from "../../table";
import { Asked } from "./Asked";
import { allPlays, STAGES } from "./cards";
import { Reason } from "./Reason";
import { useLarceny } from "./types";

interface HeldProps {
  kind: string;
  title: string;
  picked: string[];
  pinned?: boolean;
  onPick: (picked: string[]) => void;
}

/** One of the Chief's own cards of a kind. The Catches lie on the tray, and have the number keys. */
function Held({ kind, title, picked, pinned, onPick }: HeldProps) {
  const cards = useLarceny().table.chief_cards.filter((card) => card.kind === kind);
  const catches = kind === "catch";
  return (
    <Hand
      cards={cards}
      title={title}
      hint="Only you see these"
      size={catches ? "sm" : "md"}
      tray={catches}
      pinned={pinned}
      numberKeys={catches}
      selected={picked}
      onSelect={({ id }) => onPick([id])}
    />
  );
}

export function OpenHeist() {
  const { play, pending } = useMove();
  const [score, setScore] = useDraft<string[]>("score", []);
  const [first, setFirst] = useDraft<string[]>("catch", []);
  const owed = score.length === 0 ? "Pick the Score" : first.length === 0 && "Pick the first Catch";
  return (
    <>
      <section className="lar-section lar-scores stack">
        <Headline>Set up the job</Headline>
        <Asked>
          <Held kind="score" title="The Score" picked={score} onPick={setScore} />
        </Asked>
      </section>
      <Held kind="catch" title="The first Catch" pinned={score.length > 0} picked={first} onPick={setFirst} />
      <ActionBar>
        <Button
          variant="gold"
          arrow
          disabled={pending || Boolean(owed)}
          onClick={() => play("open_heist", { score, catch: first })}
        >
          {owed || "Start the heist"}
        </Button>
      </ActionBar>
    </>
  );
}

/** Approving comes first and the next Catch second, though the server takes both in one move. */
export function RuleOnPlay({ approve }: { approve: Action }) {
  const { table } = useLarceny();
  const { play, pending } = useMove();
  const [reason, setReason] = useWords("reason", allPlays(table).at(-1)?.id);
  const [approved, setApproved] = useDraft("approved", false);
  const [next, setNext] = useDraft<string[]>("catch", []);
  if (approved)
    return (
      <>
        <Held kind="catch" title={`Next: ${STAGES[table.catches.length]}`} pinned picked={next} onPick={setNext} />
        <ActionBar>
          <Button onClick={() => setApproved(false)}>Back</Button>
          <Button
            variant="gold"
            arrow
            disabled={pending || next.length === 0}
            onClick={() => play("approve", { reason, catch: next })}
          >
            Play the next Catch
          </Button>
        </ActionBar>
      </>
    );
  return (
    <ActionBar above={<Reason action={approve} value={reason} onChange={setReason} />}>
      <Button variant="gold" disabled={pending} onClick={() => play("not_enough", { reason })}>
        Not enough
      </Button>
      <Button
        variant="gold"
        disabled={pending}
        onClick={() => (choiceField(approve, "catch") ? setApproved(true) : play("approve", { reason }))}
      >
        That does it
      </Button>
    </ActionBar>
  );
}
