import clsx from "clsx";
import { Children, type ReactNode } from "react";
import { Card, CardStrip, Cue, Note, useQuestion } from "../../kit";
import { allOf } from "./awards";
import { face } from "./cards";
import { SitePlan } from "./SitePlan";
import { type Modifier, useLarceny } from "./types";

export function Detail({ card }: { card: string }) {
  const { view, table } = useLarceny();
  const detail = table.details[card];
  if (!detail) return null;
  const heeded = view.actions.length > 0 && view.you !== table.chief;
  return (
    <Cue label="The Chief adds a detail" news={heeded && detail}>
      <Note label="The Chief adds">{detail}</Note>
    </Cue>
  );
}

function Pinned({ modifier }: { modifier: Modifier }) {
  return (
    <div className="lar-pinned">
      <CardStrip {...face(modifier.card)} tagged label="The twist" />
      {modifier.text && <Note>{modifier.text}</Note>}
    </div>
  );
}

interface JobProps {
  /** What lies under the Catch at this position. */
  under?: (position: number) => ReactNode;
  /** The Catch that is being decided or played on. A phone shows no other. */
  now?: number;
  /** The Catch to keep in sight, where the job is the question. */
  asked?: number;
  /** Shrink the Catches to strips, to leave room for what is played against them. */
  brief?: boolean;
}

/** What the round is about: the Score and the Catches. */
export function Job({ under, now, asked, brief }: JobProps) {
  const { view, table } = useLarceny();
  const question = useQuestion(`${view.step}/${asked}`);
  const { score, catches, modifier } = table;
  const sweep = table.shape.play === "each" && catches.length > 1;
  return (
    <section
      className={clsx("lar-job", brief && "lar-job-brief", catches.length > 2 && "lar-job-long")}
      aria-label="The job"
    >
      {score && (
        <div className="lar-score deal" key={score.id}>
          <Card card={score} size="fill" />
          <CardStrip card={score} label={sweep ? `The Score · win ${allOf(catches.length)}` : "The Score"} />
          <Detail card={score.id} />
        </div>
      )}
      {catches.map((card, position) => (
        <div
          key={card.id}
          ref={position === asked ? question : undefined}
          className={clsx(
            "lar-catch deal",
            (catches.length === 1 || position === now) && "lar-catch-alone",
            Children.toArray(under?.(position)).length > 0 && "lar-catch-met",
            now !== undefined && position !== now && "lar-catch-aside",
          )}
          style={{ "--order": position + 1 }}
        >
          <Card card={card} size="fill" badge={position === now ? `${position + 1} · now` : undefined} />
          <CardStrip card={card} tagged label={position === now ? "Catch · now" : undefined} />
          <div className="lar-under">
            {modifier?.catch === position && <Pinned modifier={modifier} />}
            <Detail card={card.id} />
            {under?.(position)}
          </div>
        </div>
      ))}
      <SitePlan stops={catches.length} now={now} score={Boolean(score)} />
    </section>
  );
}
