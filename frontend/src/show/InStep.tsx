import { type ComponentProps, useEffect, useEffectEvent, useState } from "react";
import { ActionBar, Button, Notice } from "../kit";
import { Stage } from "../kit/Stage";
import { createStore } from "../lib/store";
import { useTable } from "../table/context";
import type { Reveal } from "../table/pacing";
import { ScenePlayer } from "../table/ScenePlayer";
import { beatsShown, useTvPlace } from "./place";

/** The table at which this viewer has chosen their own pace: they may be far from its TV. */
const goingAlone = createStore<string | null>(null);

type InStepProps = { reveal: Reveal } & Omit<ComponentProps<typeof ScenePlayer>, "scene">;

/** A reveal on a phone. While the table has a TV, it shows no beat before the TV does, and ends when the TV's does. */
export function InStep({ reveal, extra, ...player }: InStepProps) {
  const { id } = useTable().view;
  const place = useTvPlace();
  const alone = goingAlone.useValue() === id;
  const shown = place && !alone ? beatsShown(place, reveal) : null;
  const following = typeof shown === "number";
  const [reached, setReached] = useState(0);
  if (following && shown > reached) setReached(shown);

  const seenOut = shown === "all" && reached >= reveal.scene.beats.length;
  const finish = useEffectEvent(() => {
    // Someone who is objecting or reacting goes on when they are ready.
    if (!document.querySelector("dialog[open]")) player.onDone();
  });
  useEffect(() => {
    if (seenOut) finish();
  }, [seenOut]);

  const wayOut = <Button onClick={() => goingAlone.set(id)}>Don’t wait for the TV</Button>;
  if (following && reached === 0)
    return (
      <Stage>
        <Notice icon="tv" title="Eyes on the TV">
          This screen will follow it.
        </Notice>
        <ActionBar>{wayOut}</ActionBar>
      </Stage>
    );
  return (
    <ScenePlayer
      {...player}
      scene={reveal.scene}
      held={following ? reached - 1 : undefined}
      silent={following}
      extra={following ? reached < reveal.scene.beats.length && wayOut : extra}
    />
  );
}
