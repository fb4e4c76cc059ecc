import { useState } from "react";
import type { Action } from "../../api/types";
import { Button, Choices, Dialog, Note, TextArea } from "../../kit";
import { choiceField, findAction, textField, useDraft, useMove, useWords } from "../../table";
import { useLarceny } from "./types";

function Offer({ action }: { action: Action }) {
  const { table } = useLarceny();
  const [open, setOpen] = useState(false);
  const [text, setText] = useWords("objection");
  const onClose = () => setOpen(false);
  const { play, pending } = useMove();
  const options = choiceField(action, "play")?.options ?? [];
  // The step moves on while a verdict is still open to objection.
  const verdict = options.map(({ value }) => value).join();
  const [lost, setLost] = useDraft("objection:play", options[0]?.value, verdict);

  async function object() {
    if (lost && (await play(action.name, { play: [lost], text }))) onClose();
  }

  const dialog = (
    <Dialog
      title="Objection!"
      onClose={onClose}
      footer={
        <Button variant="gold" disabled={pending || !text.trim()} onClick={object}>
          Make my objection
        </Button>
      }
    >
      <p>You get one a game. Tell the Chief something new, and the point may be yours too.</p>
      {options.length > 1 ? (
        <Choices label="What should have won" options={options} value={lost} onChange={setLost} />
      ) : (
        <b>{options[0]?.label}</b>
      )}
      <TextArea label="Your new argument" maxLength={textField(action, "text")?.max} value={text} onChange={setText} />
    </Dialog>
  );
  return (
    <div className="lar-objection">
      <p className="quiet">
        {table.round === table.rounds ? "Last chance: this round’s verdict is final." : "Robbed in the last verdict?"}
      </p>
      <Button onClick={() => setOpen(true)}>Objection!</Button>
      {open && dialog}
    </div>
  );
}

/** The way to argue with the last verdict, above whatever the round now asks. */
export function Objection() {
  const { view, table } = useLarceny();
  const action = findAction(view, "object");
  const mine = table.objections.find(({ play }) => play.seat === view.you);
  if (mine) {
    return (
      <div className="lar-objection">
        <Note label="The Chief is hearing your objection">{mine.argument}</Note>
      </div>
    );
  }
  return action && <Offer action={action} />;
}
