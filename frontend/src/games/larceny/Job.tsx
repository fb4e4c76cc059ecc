import clsx from "clsx";
import type { ReactNode } from "react";
import { Card, CardStrip, Note } from "../../kit";
import { allOf } from "./awards";
import { face } from "./cards";
import { SitePlan } from "./SitePlan";
import { type Modifier, useLarceny } from "./types";

export function Detail({ card }: { card: string }) {
  const detail = useLarceny().table.details[card];
  return detail ? <Note label="The Chief adds">{detail}</Note> : null;
}

function Pinned({ modifier }: { modifier: Modifier }) {
  return (
    <div className="lar-pinned">
      <CardStrip {...face(modifier.card)} label="The twist" />
      {modifier.text && <Note>{modifier.text}</Note>}
    </div>
  );
}

interface JobProps {
  /** What lies under the Catch at this position. */
  under?: (position: number) => ReactNode;
  /** The Catch that is being decided. */
  now?: number;
  /** On a phone, shrink the Catches to strips, to leave room for what is played against them. */
  brief?: boolean;
}

/** What the round is about: the Score and the Catches. */
export function Job({ under, now, brief }: JobProps) {
  const { table } = useLarceny();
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
          className={clsx("lar-catch deal", catches.length === 1 && "lar-catch-alone")}
          style={{ "--order": position + 1 }}
        >
          <Card card={card} size="fill" badge={position === now ? `${position + 1} · now` : undefined} />
          <CardStrip card={card} label={position === now ? "Catch · now" : undefined} />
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
