/** Keeping what matters in sight on a `Stage` that is taller than the screen. */
import { createContext, type ReactNode, type RefObject, use, useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Icon } from "./Icon";
import "./Sight.css";

export const CueSlot = createContext<HTMLElement | null>(null);

const BY_HAND = ["wheel", "pointerdown", "keydown"];

const scrollerOf = (element: Element | null) => element?.closest<HTMLElement>(".stage-scroll") ?? null;

/** Scrolls no further than it must, `scroll-margin-bottom` included. Of something too tall to fit, the start shows. */
function bringIntoSight(element: HTMLElement, scroller: HTMLElement): void {
  const [box, frame] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const below = Number.parseFloat(getComputedStyle(element).scrollMarginBottom) || 0;
  scroller.scrollTop += Math.min(box.top - frame.top, Math.max(0, box.bottom + below - frame.bottom));
}

/**
 * A `ref` for what the player is being asked about. Whenever `question` changes, the table goes back to its top, then
 * down only as far as it must. It holds that in sight while the bar or the hand grows, until the player scrolls,
 * and brings it back when the screen is turned.
 */
export function useQuestion<E extends HTMLElement = HTMLDivElement>(question: unknown): RefObject<E | null> {
  const ref = useRef<E>(null);
  useEffect(() => {
    const element = ref.current;
    const scroller = scrollerOf(element);
    if (!element || !scroller) return;
    element.toggleAttribute("data-question", true);
    scroller.scrollTop = 0;
    let leftAt = 0;
    // A browser moves the scroll position by itself too.
    let touched = false;
    const onTouch = () => {
      touched = true;
    };
    const stage = scroller.parentElement;
    for (const input of BY_HAND) stage?.addEventListener(input, onTouch, { passive: true });
    let width = scroller.clientWidth;
    const sizes = new ResizeObserver(() => {
      // At a new width everything lies somewhere else, so the place that the player had scrolled to is gone.
      if (scroller.clientWidth !== width) touched = false;
      width = scroller.clientWidth;
      const furthest = scroller.scrollHeight - scroller.clientHeight;
      const scrolledByHand = touched && Math.abs(scroller.scrollTop - Math.min(leftAt, furthest)) > 1;
      const typing = document.activeElement?.matches("input, textarea") && scroller.contains(document.activeElement);
      if (scrolledByHand || typing) return;
      bringIntoSight(element, scroller);
      leftAt = scroller.scrollTop;
    });
    sizes.observe(scroller);
    sizes.observe(element);
    return () => {
      sizes.disconnect();
      for (const input of BY_HAND) stage?.removeEventListener(input, onTouch);
      element.removeAttribute("data-question");
    };
  }, [question]);
  return ref;
}

type Side = "above" | "below";

/** Which way the player would have to scroll to see an element, or null while it shows. Undefined until known. */
function useSide(ref: RefObject<HTMLElement | null>, margin: string, watch?: unknown): Side | null | undefined {
  const [found, setFound] = useState<{ side: Side | null; watch: unknown }>();
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    const sight = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect, rootBounds } = entries.at(-1) as IntersectionObserverEntry;
        const side = boundingClientRect.top < (rootBounds?.top ?? 0) ? "above" : "below";
        setFound({ side: isIntersecting ? null : side, watch });
      },
      { root: scrollerOf(element), rootMargin: margin },
    );
    sight.observe(element);
    return () => sight.disconnect();
  }, [ref, margin, watch]);
  return found && found.watch === watch ? found.side : undefined;
}

function CueButton({
  side,
  news,
  onClick,
  children,
}: {
  side: Side;
  news?: boolean;
  onClick: () => void;
  children: string;
}) {
  const slot = use(CueSlot);
  return (
    slot &&
    createPortal(
      <button type="button" className={news ? "cue cue-news" : "cue cue-more"} data-side={side} onClick={onClick}>
        <span>
          <span className="ellipsis">{children}</span> <Icon name="arrow" />
        </span>
      </button>,
      slot,
    )
  );
}

interface CueProps {
  /** What the cue says: "Odile comments". */
  label: string;
  /** Changes with each piece of news, such as the last comment's number. While it is falsy there is none. */
  news: string | number | false | null | undefined;
  children: ReactNode;
  className?: string;
}

/** Wraps something new. Until the player has had it in sight, a cue at the table's edge leads to it. */
export function Cue({ label, news, children, className }: CueProps) {
  const box = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState<CueProps["news"]>(null);
  const side = useSide(box, "-24px 0px", news);
  if (side === null && seen !== news) setSeen(news);
  function follow() {
    const scroller = scrollerOf(box.current);
    if (box.current && scroller) bringIntoSight(box.current, scroller);
    setSeen(news);
  }
  return (
    <div ref={box} className={className}>
      {children}
      {Boolean(news) && seen !== news && side && (
        <CueButton side={side} news onClick={follow}>
          {label}
        </CueButton>
      )}
    </div>
  );
}

const PAGE_SHARE = 0.8;

/** Goes last on a stage. */
export function MoreBelow() {
  const end = useRef<HTMLDivElement>(null);
  const side = useSide(end, "32px 0px");
  function turnPage() {
    const scroller = scrollerOf(end.current);
    if (scroller) scroller.scrollTop += scroller.clientHeight * PAGE_SHARE;
  }
  return (
    <div ref={end}>
      {side === "below" && (
        <CueButton side={side} onClick={turnPage}>
          More
        </CueButton>
      )}
    </div>
  );
}
