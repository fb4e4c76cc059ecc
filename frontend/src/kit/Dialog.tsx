import clsx from "clsx";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { createPortal } from "react-dom";
import { settleMs } from "../lib/blindTaps";
import { Button } from "./Button";
import "./Dialog.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
  /** Stays in sight while the rest scrolls. */
  footer?: ReactNode;
  dark?: boolean;
  wide?: boolean;
}

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, footer, dark, wide }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const openedAt = useRef(0);
  useEffect(() => {
    const opener = document.activeElement;
    const dialog = ref.current;
    dialog?.showModal();
    openedAt.current = performance.now();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap on the backdrop
    <dialog
      ref={ref}
      className={clsx("dialog", dark ? "on-dark" : "on-paper", wide && "dialog-wide")}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.stopPropagation();
        onClose();
      }}
      onClick={(event) => event.stopPropagation()}
      onPointerDown={({ target }) => {
        // The second half of a double tap lands on the backdrop, and would close the sheet unread.
        if (target === ref.current && performance.now() - openedAt.current > settleMs()) onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button variant="bare" icon="cross" aria-label="Close" onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <div className="dialog-foot">{footer}</div>}
    </dialog>,
    document.body,
  );
}

interface ConfirmProps extends Pick<DialogProps, "title" | "onClose" | "children"> {
  /** Names what will happen: "End the game". */
  action: string;
  onConfirm: () => void;
}

export function Confirm({ action, onConfirm, onClose, title, children }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Button
        variant="gold"
        onClick={() => {
          onClose();
          onConfirm();
        }}
      >
        {action}
      </Button>
      <Button onClick={onClose}>Cancel</Button>
    </Dialog>
  );
}
