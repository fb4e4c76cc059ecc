import clsx from "clsx";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Scene } from "../games/contract";
import { ActionBar, announce, Button } from "../kit";
import { Stage } from "../kit/Stage";
import { playSound } from "../lib/sound";
import "./ScenePlayer.css";

const BEAT_MS = 900;
const READING_MS_PER_LETTER = 35;

interface ScenePlayerProps {
  scene: Scene;
  onDone: () => void;
  /** Nobody is there to tap, so move on after time to read. */
  unattended?: boolean;
  /** More reveals are queued, so an unattended one lingers less. */
  hurried?: boolean;
  /** Another control for the bar. */
  extra?: ReactNode;
}

function readingTime({ beats }: Scene): number {
  const letters = beats.reduce((sum, { say }) => sum + say.length, 0);
  return Math.min(3000 + letters * READING_MS_PER_LETTER, 9000);
}

/** Plays one scene. Give it a `key`, so that the next starts from its first beat. */
export function ScenePlayer({ scene, onDone, unattended, hurried, extra }: ScenePlayerProps) {
  const [beat, setBeat] = useState(0);
  const last = scene.beats.length - 1;
  const ended = beat >= last;

  const perform = useEffectEvent((index: number) => {
    const { say = "", sound, ms = BEAT_MS } = scene.beats[index] ?? {};
    announce(say);
    if (sound) playSound(sound);
    if (index < last) return setTimeout(() => setBeat(index + 1), ms);
    if (scene.passing || unattended)
      return setTimeout(onDone, scene.passing ? ms : readingTime(scene) / (hurried ? 3 : 1));
    return undefined;
  });
  useEffect(() => {
    const timer = perform(beat);
    return () => clearTimeout(timer);
  }, [beat]);

  function skip() {
    for (const { say } of scene.beats.slice(beat + 1, last)) announce(say);
    setBeat(last);
  }

  const red = scene.backdrop !== "cloth";
  return (
    <Stage className={clsx("scene", red && "scene-red")}>
      <section
        className={clsx("scene-body", red && "on-red")}
        aria-label="Reveal"
        onClickCapture={(event) => {
          if (ended) return;
          event.stopPropagation();
          skip();
        }}
      >
        {scene.render(beat)}
      </section>
      <ActionBar>
        {extra}
        <Button variant="gold" arrow onClick={ended ? onDone : skip}>
          {ended ? (scene.next ?? "Continue") : "Skip"}
        </Button>
      </ActionBar>
    </Stage>
  );
}
