import { useEffect, useState } from "react";
import { Button } from "../kit";
import { setMuted, useMuted } from "../lib/sound";
import { hush, useCaption, wakeVoices } from "./narrator";

/** A browser makes no sound until somebody has clicked or pressed a key on the page. */
function useUntouched(): boolean {
  const [untouched, setUntouched] = useState(!navigator.userActivation?.hasBeenActive);
  useEffect(() => {
    const touch = () => setUntouched(false);
    // A key counts when it comes up, so that Enter on the button is first taken as a press of it.
    const gestures = ["click", "keyup"];
    for (const gesture of gestures) window.addEventListener(gesture, touch);
    return () => {
      for (const gesture of gestures) window.removeEventListener(gesture, touch);
    };
  }, []);
  return untouched;
}

/** What the TV is saying, and its one mute, for the voices and the sounds alike. */
export function Captions() {
  const line = useCaption();
  const muted = useMuted();
  const silent = useUntouched() || muted;
  useEffect(wakeVoices, []);
  useEffect(() => {
    if (muted) hush();
  }, [muted]);
  return (
    <footer className="tv-captions on-dark">
      <p>
        {line?.by && !line.text.startsWith(line.by.name) && <bdi>{line.by.name}: </bdi>}
        {line?.text}
      </p>
      <Button icon={silent ? "speaker-off" : "speaker"} onClick={() => setMuted(!silent)}>
        {silent ? "Unmute" : "Mute"}
      </Button>
    </footer>
  );
}
