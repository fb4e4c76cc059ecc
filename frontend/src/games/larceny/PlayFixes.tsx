import type { Action } from "../../api/types";
import { ActionBar, Button, CardStrip, Slot, TextArea } from "../../kit";
import { choiceField, textField, useDraft, useMove } from "../../table";
import { allOf } from "./awards";
import { among, face } from "./cards";
import { Job } from "./Job";
import { MyHand } from "./MyHand";
import { type Card, useLarceny } from "./types";

/** A Fix under each Catch. A tapped card goes to the lit place, and the light moves on. */
export function PlayFixes({ action }: { action: Action }) {
  const { table } = useLarceny();
  const { play, pending } = useMove();
  const wanted = choiceField(action, "fixes")?.min ?? 0;
  const [ids, setIds] = useDraft<(string | null)[]>("fixes", Array(wanted).fill(null));
  const [pitches, setPitches] = useDraft<Record<string, string>>("pitches", {});
  const [lit, setLit] = useDraft("place", 0);
  const placed = ids.map((id) => among(table.hand, [id])[0]);
  const fixes = among(table.hand, ids).map((card) => card.id);

  function place(card: Card) {
    const from = ids.indexOf(card.id);
    if (from >= 0) {
      setIds(ids.with(from, null));
      setLit(from);
    } else {
      setIds(ids.with(lit, card.id));
      const empty = placed.findIndex((fix, position) => !fix && position !== lit);
      if (empty >= 0) setLit(empty);
    }
  }

  function under(position: number) {
    const fix = placed[position];
    const pitch = textField(action, `pitch_${position + 1}`);
    const select = { selected: position === lit, onSelect: () => setLit(position) };
    return (
      <>
        {fix ? (
          <CardStrip {...face(fix)} label="Your Fix" className="lar-placed" {...select} />
        ) : (
          <Slot {...select}>{position === lit ? "Tap a card below" : `Your Fix for Catch ${position + 1}`}</Slot>
        )}
        {pitch && fix && (
          <TextArea
            label="Your pitch"
            aria-label={pitch.label}
            placeholder="Or let the card talk"
            maxLength={pitch.max}
            value={pitches[pitch.name] ?? ""}
            onChange={(text) => setPitches({ ...pitches, [pitch.name]: text })}
          />
        )}
      </>
    );
  }

  return (
    <>
      <Job under={under} />
      <MyHand
        hint={
          fixes.length < wanted
            ? `Pick ${table.shape.aim === "worst" ? "your worst" : "a"} Fix for Catch ${lit + 1}`
            : "Tap a card to swap it in"
        }
        pinned={fixes.length < wanted}
        selected={fixes}
        onSelect={place}
        badge={(card) => (ids.includes(card.id) ? `Catch ${ids.indexOf(card.id) + 1}` : undefined)}
      />
      <ActionBar>
        <Button
          variant="gold"
          arrow
          disabled={pending || fixes.length < wanted}
          onClick={() => play(action.name, { fixes, ...pitches })}
        >
          Play {wanted > 1 ? allOf(wanted) : "it"} face down
        </Button>
      </ActionBar>
    </>
  );
}
