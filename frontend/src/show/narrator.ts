/** The TV's voice and its captions. Lines are said one after another, and take their time with or without a voice. */
import { useEffect, useEffectEvent } from "react";
import type { Seat } from "../api/types";
import { isMuted } from "../lib/sound";
import { createStore } from "../lib/store";
import { useTable } from "../table/context";
import { captionsOf, mannerOf, readingMs, voiceFor } from "./voices";

export interface Line {
  text: string;
  /** Whose words they are. Without one, the announcer speaks. */
  by?: Seat;
  /** The time that it must fit, where that is fixed. */
  ms?: number;
}

/** Some voices never say that they have finished. */
const PATIENCE = 3;
const SPOKEN_MS_PER_LETTER = 70;

const caption = createStore<Line | null>(null);
export const useCaption = caption.useValue;

const synthesis = (): SpeechSynthesis | undefined => window.speechSynthesis;

export const hush = () => synthesis()?.cancel();

/** A browser loads its voices only once it has been asked for them. */
export const wakeVoices = () => void synthesis()?.getVoices();

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    signal.addEventListener("abort", () => resolve());
  });
}

async function speak({ text, by, ms }: Line, signal: AbortSignal): Promise<void> {
  const manner = mannerOf(by);
  const voice = voiceFor(synthesis()?.getVoices() ?? [], manner);
  if (!voice || isMuted()) return;
  const rate = Math.max(manner.rate, ms ? (text.length * SPOKEN_MS_PER_LETTER) / ms : 0);
  // Some engines would obey a player's angle brackets as markup.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>]|\[\[/g, " "));
  Object.assign(utterance, { voice, lang: voice.lang, pitch: manner.pitch, rate });
  const ended = new Promise((resolve) => Object.assign(utterance, { onend: resolve, onerror: resolve }));
  synthesis()?.speak(utterance);
  await Promise.race([ended, pause(PATIENCE * readingMs(text), signal)]);
  hush();
}

async function say(lines: readonly Line[], signal: AbortSignal): Promise<void> {
  for (const line of lines) {
    for (const text of captionsOf(line.text)) {
      if (signal.aborted) break;
      const part = { ...line, text, ms: line.ms && (line.ms * text.length) / line.text.length };
      caption.set(part);
      // A voice that fails leaves the caption to do the work.
      await Promise.all([speak(part, signal).catch(() => {}), pause(part.ms ?? readingMs(text), signal)]);
    }
  }
  caption.set(null);
}

let queue = Promise.resolve();

/** On a TV, says these words whenever they or `key` change, and stops when they go. Elsewhere it does nothing. */
export function useNarration(words: string | readonly Line[], onDone?: () => void, key?: string | number): void {
  const { tv } = useTable();
  const lines = typeof words === "string" ? [{ text: words }] : words;
  const script = JSON.stringify([key, ...lines.map(({ text }) => text)]);
  const done = useEffectEvent(() => onDone?.());
  const begin = useEffectEvent((_script: string, signal: AbortSignal) => {
    queue = queue.then(() => say(lines, signal));
    return queue;
  });
  useEffect(() => {
    if (!tv) return;
    const stop = new AbortController();
    begin(script, stop.signal).then(() => stop.signal.aborted || done());
    return () => stop.abort();
  }, [tv, script]);
}
