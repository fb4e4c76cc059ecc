import clsx from "clsx";
import { createContext, type ReactNode, use, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { isTyping, useKeydown } from "../lib/keys";
import { CueSlot, MoreBelow } from "./Sight";
import "./Stage.css";

const BarSlot = createContext<HTMLElement | null>(null);
const DockSlot = createContext<HTMLElement | null>(null);

interface StageProps {
  children: ReactNode;
  /** Shows while no `ActionBar` fills the bar. */
  idleBar?: ReactNode;
  /** Says so when there is more to scroll to. A table needs that, since its edge can look like its end. */
  cued?: boolean;
  className?: string;
}

/** Content that scrolls, above a dock and a bar that stay. They take room of their own, so they cover nothing. */
export function Stage({ children, idleBar, cued, className }: StageProps) {
  const [bar, setBar] = useState<HTMLElement | null>(null);
  const [dock, setDock] = useState<HTMLElement | null>(null);
  const [cues, setCues] = useState<HTMLElement | null>(null);
  return (
    <div className={clsx("stage", className)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="stage-scroll" tabIndex={0}>
        <CueSlot value={cues}>
          <DockSlot value={dock}>
            <BarSlot value={bar}>{children}</BarSlot>
          </DockSlot>
          {cued && <MoreBelow />}
        </CueSlot>
      </div>
      <div className="stage-cues">
        <div ref={setCues} />
      </div>
      <div className="stage-dock" ref={setDock} />
      <div className="stage-bar on-dark" ref={setBar} />
      {idleBar && <div className="stage-bar stage-idle on-dark">{idleBar}</div>}
    </div>
  );
}

/** Stays between the table and the bar, from anywhere in a `Stage`. */
export function Dock({ children }: { children: ReactNode }) {
  const slot = use(DockSlot);
  return slot && createPortal(children, slot);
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
