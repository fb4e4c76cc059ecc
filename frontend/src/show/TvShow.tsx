import { useState } from "react";
import type { Schemas, View } from "../api/types";
import { listOf } from "../lib/words";
import { seatOf, useTable } from "../table/context";
import type { Reveal } from "../table/pacing";
import { Captions } from "./Captions";
import { Encore } from "./Encore";
import { floorOf } from "./Floor";
import { isAtTheStart, Lesson } from "./Lesson";
import { type Line, useNarration } from "./narrator";
import { useReport } from "./useReport";
import "./TvShow.css";

/** A TV that has fallen further behind than this skips the older news. */
const MOST_NEWS = 3;

function introduce(view: View, floor: Schemas["ShownFloor"]): Line[] {
  const speaker = seatOf(view, floor.seat);
  const titles = (cards: Schemas["Card"][]) => listOf(cards.map(({ title }) => title));
  return [
    { text: `${speaker.name} has the floor.` },
    ...floor.exhibits.flatMap(({ cards, against, pitch }) => [
      { text: `${titles(cards)}${against.length > 0 ? `, against ${titles(against)}` : ""}.` },
      { text: pitch, by: speaker },
    ]),
  ];
}

/** Between reveals, the TV introduces whoever has the floor, or reads out what has happened after entry `told`. */
function Commentary({ told, onTold }: { told: number; onTold: (entry: number) => void }) {
  const { view, log, game } = useTable();
  const floor = floorOf(view);
  const [news] = log.filter((entry) => entry.number > told && game.readOut?.(entry, view)).slice(-MOST_NEWS);
  const lines = floor ? introduce(view, floor) : news ? [{ text: news.text }] : [];
  useNarration(lines, () => news && onTold(news.number), floor ? view.step : news?.number);
  return null;
}

function BetweenReveals() {
  useReport({ entry: useTable().view.log_number + 1, scenes_left: 0, beats: 0 });
  return null;
}

/** What a TV adds to the table: a lesson at the start, a voice with captions, and the best pitches at the end. */
export function TvShow({ reveal }: { reveal?: Reveal }) {
  const { view, log } = useTable();
  const [fresh] = useState(() => isAtTheStart(view, log));
  const [taught, setTaught] = useState(!fresh);
  const [told, setTold] = useState(fresh ? 0 : view.log_number);
  // The game goes first: a reveal or a speaker ends the lesson, and makes older news stale.
  const upstaged = reveal?.entry.number ?? (floorOf(view) ? view.log_number : 0);
  if (upstaged > told) setTold(upstaged);
  if (upstaged > 0 && !taught) setTaught(true);
  const playing = view.status === "playing" && !reveal;
  return (
    <>
      {!reveal && <BetweenReveals />}
      {playing && (taught ? <Commentary told={told} onTold={setTold} /> : <Lesson onDone={() => setTaught(true)} />)}
      {view.status === "finished" && !reveal && <Encore />}
      <Captions />
    </>
  );
}
