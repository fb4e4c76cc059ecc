import clsx from "clsx";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Scene } from "../games/contract";
import { ActionBar, announce, Button } from "../kit";
import { Stage } from "../kit/Stage";
import { playSound } from "../lib/sound";
import { beatMs, type Pace } from "./pacing";
import "./ScenePlayer.css";

interface ScenePlayerProps extends Pace {
  scene: Scene;
  onDone: () => void;
  /** Another control for the bar. */
  extra?: ReactNode;
  /** The beat to stay at, while something else sets the pace. */
  held?: number;
  silent?: boolean;
}

/** Plays one scene. Give it a `key`, so that the next starts from its first beat. */
export function ScenePlayer({ scene, onDone, unattended, hurried, extra, held, silent }: ScenePlayerProps) {
  const [beat, setBeat] = useState(0);
  const free = held === undefined;
  if (!free && held > beat) setBeat(held);
  const last = scene.beats.length - 1;
  const ended = beat >= last;

  const perform = useEffectEvent((index: number) => {
    const { say = "", sound } = scene.beats[index] ?? {};
    announce(say);
    if (sound && !silent) playSound(sound);
  });
  useEffect(() => perform(beat), [beat]);

  const ms = free ? beatMs(scene, beat, { unattended, hurried }) : null;
  const moveOn = useEffectEvent((from: number) => (from < last ? setBeat(from + 1) : onDone()));
  useEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(() => moveOn(beat), ms);
    return () => clearTimeout(timer);
  }, [beat, ms]);

  function skip() {
    for (const { say } of scene.beats.slice(beat + 1, last)) announce(say);
    setBeat(last);
  }

  const red = scene.backdrop !== "cloth";
  return (
    <Stage cued={ended} className={clsx("scene", red && "scene-red")}>
      <section
        className={clsx("scene-body", red && "on-red")}
        aria-label="Reveal"
        onClickCapture={(event) => {
          if (ended || !free) return;
          event.stopPropagation();
          skip();
        }}
      >
        {scene.render(beat)}
      </section>
      <ActionBar>
        {extra}
        {(ended || free) && (
          <Button variant="gold" arrow onClick={ended ? onDone : skip}>
            {ended ? (scene.next ?? "Continue") : "Skip"}
          </Button>
        )}
      </ActionBar>
    </Stage>
  );
}
