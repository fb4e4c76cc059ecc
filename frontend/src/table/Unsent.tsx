import { useState } from "react";
import { Banner, Button, Dialog, Note } from "../kit";
import { useSay } from "./Chat";
import { isOver, useTable } from "./context";
import { useMove } from "./useMove";
import { openFields, writingsOf } from "./useWords";
import { stranded, written } from "./writings";

/** Hands back what the player was writing when the game moved on. */
export function Unsent() {
  const { view } = useTable();
  const store = writingsOf(view);
  const open = openFields.useValue().flatMap((fields) => fields.split("\n"));
  const left = stranded(store.useValue(), open, isOver(view) ? Number.NaN : view.step);
  const [reading, setReading] = useState(false);
  const say = useSay();
  // The socket can bring the next step before the answer that says these words went through.
  const { pending } = useMove();
  const [field, writing] = left.at(-1) ?? [];
  if (!field || !writing || pending) return null;
  const { text } = writing;
  const drop = () => {
    store.set(written(store.get(), field, "", view.step));
    setReading(false);
  };
  return (
    <>
      <Banner icon="quill-ink" actions={<Button onClick={() => setReading(true)}>Read it</Button>} onDismiss={drop}>
        <b>Not sent:</b> <bdi className="typed ellipsis">{text}</bdi>
      </Banner>
      {reading && (
        <Dialog title="Not sent" onClose={() => setReading(false)}>
          <p>The game moved on while you were writing. Nobody else has seen this.</p>
          <Note>{text}</Note>
          <Button
            icon="chat-bubble"
            disabled={say.isPending}
            onClick={() => say.mutate({ text, audience: "table" }, { onSuccess: drop })}
          >
            Say it to everyone
          </Button>
          <Button onClick={drop}>Throw it away</Button>
        </Dialog>
      )}
    </>
  );
}
