import { recall, remember } from "./storage";
import { createStore } from "./store";

/** Each sound is a few soft notes, as pitches in hertz. */
const SOUNDS = {
  card: [330],
  stamp: [110, 82],
  point: [659, 880],
  turn: [440, 587],
  chat: [784],
  win: [392, 494, 587, 784],
} as const;

export type Sound = keyof typeof SOUNDS;

const muted = createStore(recall<boolean>("muted") ?? false);
export const useMuted = muted.useValue;
export const isMuted = muted.get;

export function setMuted(value: boolean): void {
  muted.set(value);
  remember("muted", value);
  unlock();
}

let audio: AudioContext | undefined;

function unlock(): void {
  if (muted.get()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

/** Safari starts audio only inside a tap or a key press, and stops it again whenever the phone sleeps or rings. */
export function unlockSound(): void {
  for (const gesture of ["click", "touchend", "keydown"]) window.addEventListener(gesture, unlock, true);
}

export function playSound(sound: Sound): void {
  // Notes given to stopped audio would all come out at once when it starts.
  if (muted.get() || audio?.state !== "running") return;
  for (const [index, frequency] of SOUNDS[sound].entries()) {
    const start = audio.currentTime + index * 0.09;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.06, start).exponentialRampToValueAtTime(0.0001, start + 0.22);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.25);
  }
}
