import { useEffect, useEffectEvent, useState } from "react";
import type { Entry, View } from "../api/types";
import { billing } from "../games/catalogue";
import { Headline } from "../kit";
import { secondsUntil } from "../lib/time";
import { isSpoken } from "../setup/spoken";
import { useTable } from "../table/context";
import { useNarration } from "./narrator";
import { sentencesOf } from "./voices";

const LESSON_MS = 20_000;
/** A voice takes a moment to start each sentence. */
const SLACK_MS = 1500;
const JUST_BEGUN_SECONDS = 60;

/** Whether a TV that comes on now is in time to teach the game: it has just begun, or nobody has moved yet. */
export function isAtTheStart(view: View, log: readonly Entry[]): boolean {
  const [first] = log;
  if (!first || -secondsUntil(first.at) < JUST_BEGUN_SECONDS) return true;
  return !log.some(({ at, seat }) => at !== first.at && seat !== null && view.seats[seat]?.kind === "human");
}

/** The mode's rules, a sentence at a time. */
export function Lesson({ onDone }: { onDone: () => void }) {
  const { view } = useTable();
  const steps = sentencesOf(
    `${view.variant.rules} ${isSpoken(view.options) ? "Pitch aloud when you have the floor." : ""}`,
  );
  const [step, setStep] = useState(0);
  const text = steps[step] ?? "";
  const ms = ((LESSON_MS - SLACK_MS) * text.length) / steps.join("").length;
  useNarration([{ text, ms }], () => setStep(Math.min(step + 1, steps.length - 1)));
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    const timer = setTimeout(() => finish(), LESSON_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section className="tv-act tv-lesson on-red" aria-label="How to play">
      <p className="label">How to play {billing(view.ruleset).name}</p>
      <Headline>{view.variant.name}</Headline>
      <ol>
        {steps.map((sentence, index) => (
          <li key={sentence} className={index === step ? "on-paper" : undefined} aria-current={index === step}>
            {sentence}
          </li>
        ))}
      </ol>
    </section>
  );
}
