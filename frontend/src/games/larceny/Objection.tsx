import { useState } from "react";
import type { Action } from "../../api/types";
import { Button, Choices, Dialog, Note, TextArea, toast } from "../../kit";
import { choiceField, findAction, textField, useDraft, useMove, useWords } from "../../table";
import { type Play, useLarceny } from "./types";

const lostPlays = (action: Action | undefined) => choiceField(action, "play")?.options ?? [];

function ObjectButton({ action, about }: { action: Action; about?: string }) {
  const { table } = useLarceny();
  const { play, pending } = useMove();
  const [open, setOpen] = useState(false);
  const options = lostPlays(action);
  // The step moves on while a verdict is still open to objection, but the round does not.
  const [chosen, choose] = useDraft("objection:play", options[0]?.value, table.round);
  const [text, setText] = useWords("objection", table.round);
  async function object() {
    if (chosen && (await play(action.name, { play: [chosen], text }))) toast("The Chief will hear your objection.");
  }
  const footer = (
    <Button variant="gold" disabled={pending || !text.trim()} onClick={object}>
      Make my objection
    </Button>
  );
  return (
    <>
      <Button
        className="lar-object"
        onClick={() => {
          if (about) choose(about);
          setOpen(true);
        }}
      >
        Objection!
      </Button>
      {open && (
        <Dialog title="Objection!" onClose={() => setOpen(false)} footer={footer}>
          <p>You get one a game. Tell the Chief something new, and the point may be yours too.</p>
          {options.length > 1 ? (
            <Choices label="What should have won" options={options} value={chosen} onChange={choose} />
          ) : (
            <b>{options[0]?.label}</b>
          )}
          <TextArea
            label="Your new argument"
            maxLength={textField(action, "text")?.max}
            value={text}
            onChange={setText}
          />
        </Dialog>
      )}
    </>
  );
}

/** Beside the Chief's line for a play that lost in this `round`, for as long as that can be argued with. */
export function ObjectTo({ play, round }: { play: Play; round: number }) {
  const { view, table } = useLarceny();
  const action = findAction(view, "object");
  if (!action || table.round !== round + 1 || !lostPlays(action).some(({ value }) => value === play.id)) return null;
  return (
    <div className="lar-objection">
      <p className="quiet">Robbed? One a game.</p>
      <ObjectButton action={action} about={play.id} />
    </div>
  );
}

/** The way to argue with the last verdict, above whatever the round now asks. */
export function Objection() {
  const { view, table } = useLarceny();
  const action = findAction(view, "object");
  const mine = table.objections.find(({ play }) => play.seat === view.you);
  if (!mine && !action) return null;
  return (
    <div className="lar-objection">
      {mine && <Note label="The Chief is hearing your objection">{mine.argument}</Note>}
      {action && (
        <>
          <p className="quiet">
            {table.round === table.rounds ? "Last chance to argue with a verdict." : "Robbed in the last verdict?"}
          </p>
          <ObjectButton key={table.round} action={action} />
        </>
      )}
    </div>
  );
}
