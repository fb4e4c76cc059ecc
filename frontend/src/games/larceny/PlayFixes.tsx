import type { Action } from "../../api/types";
import { ActionBar, Button, CardStrip, Slot, TextArea } from "../../kit";
import { choiceField, textField, useDraft, useMove } from "../../table";
import { Asked } from "./Asked";
import { allOf } from "./awards";
import { among, face } from "./cards";
import { afterTap, emptyPlaces, litPlace, stillHeld, wordsFor } from "./forms";
import { Job } from "./Job";
import { MyHand } from "./MyHand";
import { type Card, useLarceny } from "./types";
import { useCardWords } from "./useCardWords";

/** A Fix under each Catch. A tapped card goes to the lit place, and the light moves on. */
export function PlayFixes({ action }: { action: Action }) {
  const { table } = useLarceny();
  const { play, pending } = useMove();
  const wanted = choiceField(action, "fixes")?.min ?? 0;
  const [draft, setDraft] = useDraft("places", { places: emptyPlaces(wanted), chosen: 0 });
  const [pitches, setPitch] = useCardWords("pitch", table.hand);
  const places = stillHeld(draft.places, table.hand);
  const lit = litPlace(places, draft.chosen);
  const fixes = places.filter((id) => id !== null);
  const ready = fixes.length === wanted;
  const tap = ({ id }: Card) => setDraft(afterTap(places, draft.chosen, id));
  const fixAt = (position: number) => among(table.hand, places.slice(position, position + 1))[0];

  function under(position: number) {
    const fix = fixAt(position);
    const selected = position === lit;
    return fix ? (
      <CardStrip {...face(fix)} label="Your Fix" className="lar-placed" selected={selected} onSelect={() => tap(fix)} />
    ) : (
      <Slot selected={selected} onSelect={() => setDraft({ places, chosen: position })}>
        {selected ? "Tap a card below" : `Your Fix for Catch ${position + 1}`}
      </Slot>
    );
  }

  const boxes = table.catches.flatMap((obstacle, position) => {
    const [fix, pitch] = [fixAt(position), textField(action, `pitch_${position + 1}`)];
    if (!fix || !pitch) return [];
    return (
      <TextArea
        key={fix.id}
        label={`Your pitch for ${fix.title}`}
        aria-label={`${pitch.label}: ${fix.title}`}
        placeholder={`Against ${obstacle.title}. Or let the card talk.`}
        maxLength={pitch.max}
        value={pitches[fix.id] ?? ""}
        onChange={(text) => setPitch(fix.id, text)}
      />
    );
  });
  const writing = ready && boxes.length > 0;

  return (
    <>
      <Job under={under} asked={writing ? undefined : lit} />
      <div className="lar-section lar-pitches">{writing ? <Asked>{boxes}</Asked> : <div>{boxes}</div>}</div>
      <MyHand
        hint={
          ready
            ? "Tap a card to swap it in"
            : `Pick ${table.shape.aim === "worst" ? "your worst" : "a Fix"} for Catch ${lit + 1}`
        }
        pinned={!ready}
        selected={fixes}
        onSelect={tap}
        badge={({ id }) => (places.includes(id) ? `Catch ${places.indexOf(id) + 1}` : pitches[id] && "Pitched")}
      />
      <ActionBar>
        <Button
          variant="gold"
          arrow
          disabled={pending || !ready}
          onClick={() => play(action.name, { fixes, ...wordsFor(action, "pitch", places, pitches) })}
        >
          Play {wanted > 1 ? allOf(wanted) : "it"} face down
        </Button>
      </ActionBar>
    </>
  );
}
