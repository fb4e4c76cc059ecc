import { useEffect, useRef } from "react";
import { createStore } from "../lib/store";
import "./Messages.css";

const TOAST_MS = 6000;
const spoken = createStore<{ id: number; text: string }[]>([]);
const shown = createStore<{ text: string } | null>(null);
let nextId = 0;

/** Tells screen readers, and nobody else. */
export function announce(text: string): void {
  spoken.set([...spoken.get().slice(-4), { id: nextId++, text }]);
}

/** Shows a line at the top of the screen for a few seconds. */
export function toast(text: string): void {
  shown.set({ text });
}

export function Messages() {
  const message = shown.useValue();
  const slip = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!message) return;
    // As a popover it shows above an open dialog too.
    slip.current?.togglePopover?.(true);
    const timer = setTimeout(() => shown.set(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <>
      <div className="visually-hidden" aria-live="polite" id="announcements">
        {spoken.useValue().map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {message && (
        <p
          ref={slip}
          className="toast deal"
          role="alert"
          popover={"togglePopover" in document.body ? "manual" : undefined}
        >
          {message.text}
        </p>
      )}
    </>
  );
}
