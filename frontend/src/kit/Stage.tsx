import clsx from "clsx";
import { createContext, type ReactNode, use, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { isTyping, useKeydown } from "../lib/keys";
import "./Stage.css";

const BarSlot = createContext<HTMLElement | null>(null);

/** Content that scrolls, above a bar that stays. `idleBar` shows while no `ActionBar` fills it. */
export function Stage({
  children,
  idleBar,
  className,
}: {
  children: ReactNode;
  idleBar?: ReactNode;
  className?: string;
}) {
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  return (
    <div className={clsx("stage", className)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="stage-scroll" tabIndex={0}>
        <BarSlot value={slot}>{children}</BarSlot>
      </div>
      <div className="stage-bar on-dark" ref={setSlot} />
      {idleBar && <div className="stage-bar stage-idle on-dark">{idleBar}</div>}
    </div>
  );
}

/** Enter on a control belongs to that control, unless it is a card that is already picked. */
function confirms(event: KeyboardEvent): boolean {
  if (event.key !== "Enter") return false;
  if (isTyping(event)) return event.ctrlKey || event.metaKey;
  const control = event.target instanceof Element ? event.target.closest("a, button, summary") : null;
  return !control || control.matches("[data-card][aria-pressed=true]");
}

/** The bar at the bottom, from anywhere in a `Stage`. Enter presses its gold button, if it has exactly one. */
export function ActionBar({ children, above }: { children: ReactNode; above?: ReactNode }) {
  const slot = use(BarSlot);
  const bar = useRef<HTMLDivElement>(null);
  useKeydown((event) => {
    const [gold, ...others] = bar.current?.querySelectorAll<HTMLElement>(".button-gold") ?? [];
    if (!gold || others.length > 0 || gold.matches(":disabled") || !confirms(event)) return;
    event.preventDefault();
    gold.click();
  });
  if (!slot) return null;
  return createPortal(
    <div className="action-bar" ref={bar}>
      {above && <div className="action-bar-above">{above}</div>}
      <div className="action-bar-main">{children}</div>
    </div>,
    slot,
  );
}
