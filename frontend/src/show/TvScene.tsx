import { useEffect, useEffectEvent, useState } from "react";
import { useTable } from "../table/context";
import { beatMs, type Reveal } from "../table/pacing";
import { ScenePlayer } from "../table/ScenePlayer";
import { useNarration } from "./narrator";
import { useReport } from "./useReport";

/** The end of a scene has been read out already, so it needs only a moment more. */
const LINGER_MS = 2500;

/** A reveal as the TV stages it: each beat stays until it has been said, and the phones are told of it. */
export function TvScene({ reveal, hurried, onDone }: { reveal: Reveal; hurried: boolean; onDone: () => void }) {
  const { view } = useTable();
  const { entry, scene, scenesLeft } = reveal;
  const [beat, setBeat] = useState(0);
  const [said, setSaid] = useState(-1);
  const [waited, setWaited] = useState(-1);
  const last = beat === scene.beats.length - 1;
  const { say = "", by } = scene.beats[beat] ?? {};
  const speaker = view.seats.find(({ seat }) => seat === by);
  useNarration(hurried ? [] : [{ text: say, by: speaker }], () => setSaid(beat), beat);
  useReport({ entry: entry.number, scenes_left: scenesLeft, beats: beat + 1 });

  const usual = beatMs(scene, beat, { unattended: true, hurried }) ?? 0;
  const lingers = last && !hurried && !scene.passing;
  const ms = lingers ? (said === beat ? LINGER_MS : null) : usual;
  useEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(() => setWaited(beat), ms);
    return () => clearTimeout(timer);
  }, [beat, ms]);

  const moveOn = useEffectEvent((from: number) => (last ? onDone() : setBeat(from + 1)));
  useEffect(() => {
    if (said === beat && waited === beat) moveOn(beat);
  }, [said, waited, beat]);

  return <ScenePlayer scene={scene} held={beat} onDone={onDone} />;
}
