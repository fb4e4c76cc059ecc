import { type PointerEvent, useRef, useState } from "react";
import { Button, Dialog } from "../kit";
import { Drawing, INKS, type Stroke } from "../kit/Drawing";
import { extended, isFull, pointAt } from "./strokes";
import "./writing.css";

interface PadProps {
  strokes: Stroke[];
  onChange: (strokes: Stroke[]) => void;
}

function pointOf({ clientX, clientY, currentTarget }: PointerEvent) {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return pointAt((clientX - left) / width, (clientY - top) / height);
}

function Pad({ strokes, onChange }: PadProps) {
  const [ink, setInk] = useState(0);
  const [wet, setWet] = useState<Stroke | null>(null);
  // Moves are rendered late, so the stroke that is lifted is read from here.
  const pen = useRef<{ pointer: number; stroke: Stroke } | null>(null);
  const full = isFull(strokes);

  function press(event: PointerEvent) {
    if (full || pen.current || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pen.current = { pointer: event.pointerId, stroke: { ink, points: [pointOf(event)] } };
    setWet(pen.current.stroke);
  }
  function drag(event: PointerEvent) {
    if (pen.current?.pointer !== event.pointerId) return;
    pen.current.stroke = extended(strokes, pen.current.stroke, pointOf(event));
    setWet(pen.current.stroke);
  }
  function lift(event: PointerEvent) {
    if (pen.current?.pointer !== event.pointerId) return;
    onChange([...strokes, pen.current.stroke]);
    pen.current = null;
    setWet(null);
  }

  return (
    <>
      <div
        className="pad"
        role="img"
        aria-label="Drawing pad"
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={lift}
        onPointerCancel={lift}
      >
        <Drawing strokes={wet ? [...strokes, wet] : strokes} />
      </div>
      <fieldset className="pad-inks" aria-label="Ink">
        {INKS.map((name, number) => (
          <button
            key={name}
            type="button"
            data-ink={number}
            aria-label={name}
            aria-pressed={number === ink}
            onClick={() => setInk(number)}
          />
        ))}
      </fieldset>
      {full && (
        <p className="warning" role="status">
          The card can hold no more ink. Undo a line to go on.
        </p>
      )}
    </>
  );
}

/** A sheet of its own, so that no finger that means to scroll draws instead. */
export function DrawingSheet({ onClose, ...pad }: PadProps & { onClose: () => void }) {
  return (
    <Dialog
      title="Draw it"
      onClose={onClose}
      footer={
        <div className="pad-buttons">
          <Button disabled={pad.strokes.length === 0} onClick={() => pad.onChange(pad.strokes.slice(0, -1))}>
            Undo
          </Button>
          <Button variant="gold" onClick={onClose}>
            Done
          </Button>
        </div>
      }
    >
      <Pad {...pad} />
    </Dialog>
  );
}

/** `of` names the card, where there is more than one. */
export function DrawButton({ of, ...pad }: PadProps & { of?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="quill-ink" hint={of} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {pad.strokes.length > 0 ? "Change the picture" : "Draw a picture"}
      </Button>
      {open && <DrawingSheet {...pad} onClose={() => setOpen(false)} />}
    </>
  );
}
