import { useEffect, useState } from "react";
import { arePlans } from "./cards";
import type { Pile } from "./types";

const CARDS_A_SLIDE = 5;
const PLANS_A_SLIDE = 3;
const GLANCE_MS = 3000;
const MS_PER_PLAY = 2000;

export interface Slide {
  /** The pile's position. */
  position: number;
  pile: Pile;
  plays: Pile["plays"];
}

/** Splits a pile evenly, so that its last slide is not left with one play. */
export function slidesOf(pile: Pile, position: number): Slide[] {
  const most = arePlans(pile.plays) ? PLANS_A_SLIDE : CARDS_A_SLIDE;
  const length = Math.ceil(pile.plays.length / most);
  const start = (index: number) => Math.ceil((index * pile.plays.length) / length);
  return Array.from({ length }, (_, index) => ({
    position,
    pile,
    plays: pile.plays.slice(start(index), start(index + 1)),
  }));
}

/** Nobody can scroll a TV, so it goes round the face-up plays a few at a time. */
export function useSlides(piles: readonly Pile[]) {
  const [turns, setTurns] = useState(0);
  const slides = piles.flatMap(slidesOf);
  const index = turns % slides.length;
  const slide = slides[index];
  const ms = GLANCE_MS + (slide?.plays.length ?? 0) * MS_PER_PLAY;
  useEffect(() => {
    const timer = setTimeout(() => setTurns(turns + 1), ms);
    return () => clearTimeout(timer);
  }, [turns, ms]);
  return { slide, index, total: slides.length };
}
