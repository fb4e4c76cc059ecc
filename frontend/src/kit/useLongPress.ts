import { type ComponentProps, useEffect, useRef } from "react";

const HOLD_MS = 450;

/** Button handlers that tell a tap from a hold. A right click, the menu key or "i" count as a hold. */
export function useLongPress(onHold: () => void, onTap: () => void): ComponentProps<"button"> {
  const timer = useRef<number>(undefined);
  const held = useRef(false);
  const cancel = () => clearTimeout(timer.current);
  useEffect(() => () => clearTimeout(timer.current), []);
  return {
    onPointerDown() {
      held.current = false;
      timer.current = window.setTimeout(() => {
        held.current = true;
        onHold();
      }, HOLD_MS);
    },
    onPointerUp: cancel,
    onPointerLeave: cancel,
    onPointerCancel: cancel,
    onContextMenu(event) {
      event.preventDefault();
      cancel();
      onHold();
    },
    onKeyDown(event) {
      held.current = false;
      if (event.key === "i") onHold();
    },
    onClick() {
      if (!held.current) onTap();
    },
  };
}
