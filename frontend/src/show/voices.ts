/** Who sounds how, and how long words take to read. */
import type { Seat } from "../api/types";
import { hash } from "../lib/words";

export interface Manner {
  /** Which of the device's voices, counted round. */
  voice: number;
  pitch: number;
  rate: number;
}

const ANNOUNCER: Manner = { voice: 0, pitch: 1, rate: 1.05 };

/** The AI Chiefs, by their avatars. They differ in pitch and pace too, since a device may have only one voice. */
const CHIEFS: Record<string, Manner> = {
  "domino-mask": { voice: 1, pitch: 1.15, rate: 0.85 },
  dynamite: { voice: 2, pitch: 0.5, rate: 1.15 },
  "top-hat": { voice: 3, pitch: 0.75, rate: 0.82 },
  spectacles: { voice: 4, pitch: 1.3, rate: 1.02 },
  teapot: { voice: 5, pitch: 1.65, rate: 0.9 },
  "steering-wheel": { voice: 6, pitch: 0.9, rate: 1.35 },
};

const PITCHES = [0.6, 1.4, 0.8, 1.2, 1.6, 0.7, 1.3, 0.9, 1.5, 0.5, 1.1];
const RATES = [0.95, 1.12, 1.2, 0.9];

/** No two players of a table sound alike, since any of them may be Chief. */
export function mannerOf(who?: Pick<Seat, "seat" | "kind" | "avatar" | "name">): Manner {
  if (!who) return ANNOUNCER;
  const judge = who.kind === "judge";
  const place = judge ? hash(who.name) : who.seat;
  const own = { voice: place + 1, pitch: PITCHES[place % PITCHES.length] ?? 1, rate: RATES[place % RATES.length] ?? 1 };
  return (judge && CHIEFS[who.avatar]) || own;
}

/** Any other voice would send the players' words to its maker's servers. */
export function voiceFor<V extends { localService: boolean; lang: string }>(all: readonly V[], { voice }: Manner) {
  const usable = all.filter(({ localService, lang }) => localService && /^en\b|^en_/i.test(lang));
  return usable.at(voice % Math.max(1, usable.length));
}

const CAPTION_LETTERS = 150;

export const sentencesOf = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .replace(/([.!?…]["”’]?) /g, "$1\n")
    .trim()
    .split("\n")
    .filter(Boolean);

/** Pieces that fit the caption's two lines, cut between sentences where that can be done. */
export function captionsOf(text: string): string[] {
  const fitting = new RegExp(`\\S.{0,${CAPTION_LETTERS - 1}}(?= |$)|\\S{${CAPTION_LETTERS}}`, "gu");
  const captions: string[] = [];
  for (const piece of sentencesOf(text).flatMap((sentence) => sentence.match(fitting) ?? [])) {
    const joined = `${captions.at(-1)} ${piece}`;
    if (captions.length > 0 && joined.length <= CAPTION_LETTERS) captions.splice(-1, 1, joined);
    else captions.push(piece);
  }
  return captions;
}

export const readingMs = (caption: string) => 400 + 45 * caption.length;
