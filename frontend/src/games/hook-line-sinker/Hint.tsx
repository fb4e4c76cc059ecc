import { Button, Cue } from "../../kit";
import { recall, remember } from "../../lib/storage";
import { createStore } from "../../lib/store";
import type { ConView } from "./types";
import type { TurnDraft } from "./useTurn";

const HINTS = {
  goal: "You need a Hook, a Line and a Sinker, worth more than anyone else’s. But nobody may look at their hand. You get two actions a turn.",
  peek: "To Peek, tap a face-down Commons card or any hand, yours too. A hand is shuffled before you see one of its cards.",
  swap: "To Swap, tap a Commons card and a card in any hand. Take what you need, or give a rival what they don’t.",
  closed: "The Heist ends the game. It opens on your third turn, so that everyone has time to prepare.",
  heist: "The Heist is open. It takes your whole turn: every hand is shown, and the best complete Plan wins.",
};

type Lesson = keyof typeof HINTS;

const STORAGE_KEY = "hook-line-sinker:learnt";
const learnt = createStore(recall<string[]>(STORAGE_KEY) ?? []);

/** Never hint at these again on this device. */
export function learn(...lessons: string[]): void {
  learnt.set([...new Set([...learnt.get(), ...lessons])]);
  remember(STORAGE_KEY, learnt.get());
}

/** The first thing about this moment that the player has not yet been told or done. */
export function useLesson({ table }: ConView, turn: TurnDraft): Lesson | undefined {
  const known = learnt.useValue();
  const due: (Lesson | false)[] = [
    "goal",
    turn.isOpen("heist") && "heist",
    (turn.intent === "peek" || turn.intent === "swap") && turn.intent,
    table.round < table.heist_round && "closed",
  ];
  return due.find((lesson): lesson is Lesson => lesson && !known.includes(lesson));
}

export function Hint({ lesson }: { lesson: Lesson }) {
  return (
    <Cue className="hls-hint-place" label="A hint" news={lesson === "goal" && lesson}>
      <aside className="hls-hint on-paper" aria-label="Hint">
        <p>{HINTS[lesson]}</p>
        <Button onClick={() => learn(lesson)}>Got it</Button>
      </aside>
    </Cue>
  );
}
