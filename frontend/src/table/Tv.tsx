import { useEffect, useRef } from "react";
import { usePublicUrl } from "../api/session";
import type { View } from "../api/types";
import { QrCode } from "../kit/Share";
import { useVisible } from "../lib/media";
import { useTable } from "./context";
import { InviteCode, inviteUrl } from "./Invite";
import "./Tv.css";

const TV_WIDTH = 1150;
const TV_HEIGHT = 660;
const SHRINK_STEPS = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.5];

/** Measured from the layout, because `scrollHeight` also counts a card that is still sliding in. */
function overflows(scroller: Element): boolean {
  const parts = [...scroller.children].filter((part) => part instanceof HTMLElement);
  return parts.some((part) => part.offsetTop + part.offsetHeight > scroller.clientHeight + 2);
}

function fit(screen: HTMLElement): void {
  screen.style.zoom = String(Math.min(innerWidth / TV_WIDTH, innerHeight / TV_HEIGHT));
  for (const scroller of screen.querySelectorAll<HTMLElement>(".stage-scroll, .table-rail")) {
    const box = scroller.closest<HTMLElement>(".stage") ?? scroller;
    for (const zoom of SHRINK_STEPS) {
      box.style.zoom = String(zoom);
      if (!overflows(scroller)) break;
    }
  }
}

/** A browser takes the lock back whenever the page is hidden, so it is asked for each time the page returns. */
function useWakeLock(wanted: boolean): void {
  const visible = useVisible();
  useEffect(() => {
    if (!wanted || !visible) return;
    const awake = navigator.wakeLock?.request("screen").catch(() => undefined);
    return () => void awake?.then((lock) => lock?.release());
  }, [wanted, visible]);
}

/** Nobody can scroll a TV. This magnifies the screen to fill it, shrinks what still overflows, and keeps it awake. */
export function useTvFit(tv: boolean) {
  const ref = useRef<HTMLDivElement>(null);
  useWakeLock(tv);
  useEffect(() => {
    const screen = ref.current;
    if (!tv || !screen) return;
    const refit = () => fit(screen);
    const changes = new MutationObserver(refit);
    changes.observe(screen, { childList: true, subtree: true });
    window.addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    refit();
    return () => {
      changes.disconnect();
      window.removeEventListener("resize", refit);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [tv]);
  return ref;
}

export const showsInvite = ({ invite_code, closed }: View) => invite_code !== null && !closed;

/** The way in for latecomers, for as long as the host shows it. */
export function TvInvite() {
  const { view } = useTable();
  const code = view.invite_code;
  const origin = usePublicUrl();
  if (!code || !showsInvite(view)) return null;
  return (
    <aside className="tv-invite on-paper" aria-label="Join">
      <div>
        <p className="label">{new URL(origin).host}</p>
        <InviteCode code={code} />
      </div>
      <QrCode url={inviteUrl(origin, code)} />
    </aside>
  );
}
