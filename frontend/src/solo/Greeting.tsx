import { useState } from "react";
import { Banner } from "../kit";
import { useTable } from "../table/context";
import { useBriefing } from "./useBriefing";

/** A job's lesson, the first time that its phase comes up. Otherwise the Chief's hello, until the first move. */
export default function Greeting({ hidden }: { hidden: boolean }) {
  const { view, log } = useTable();
  const { data: briefing } = useBriefing();
  const [dismissed, setDismissed] = useState<string[]>([]);
  const [firstSteps, setFirstSteps] = useState<Record<string, number>>({});
  const asked = view.actions.some(({ optional }) => !optional);
  if (asked && !(view.phase in firstSteps)) setFirstSteps({ ...firstSteps, [view.phase]: view.step });

  const job = briefing?.job;
  const who = job?.chief ?? briefing?.characters[0];
  const lesson = asked && firstSteps[view.phase] === view.step && job?.lessons[view.phase];
  // What follows from a move is logged under its event's name, and the move itself under its action's.
  const moved = log.some(({ seat, action, data }) => seat === view.you && action !== data.type);
  const words = lesson || (!moved && briefing?.characters[0]?.greeting);
  if (hidden || !who || !words || dismissed.includes(words)) return null;
  return (
    <Banner icon={who.avatar} onDismiss={() => setDismissed([...dismissed, words])}>
      {lesson || `“${words}”`}
    </Banner>
  );
}
